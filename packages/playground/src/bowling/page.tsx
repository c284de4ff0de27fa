import './lane.css';
import { addPlayer, type Game, playFor, seatUp, status, VARIANTS, winners } from '@games/bowling';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button, UndoButton } from '../ui/button';
import { cheer } from '../ui/confetti';
import { Select } from '../ui/fields';
import { ENDS_PLAY } from '../ui/presses';
import { BallEntry } from './ball-entry';
import { Editor } from './editor';
import { Guide } from './guide';
import { unusedName } from './names';
import { objectionTo } from './objection';
import { OpenedControls, RemoveDialog } from './season/opened-controls';
import { Season } from './season/season';
import { Sheet, type Spot } from './sheet';
import { needsOf, resultOf } from './standing';
import { Statistics } from './statistics';
import { type Opened, useKeeper } from './use-keeper';

const MAX_BOWLERS = 8;

export function Bowling(): VNode {
  const { tonight, season, lane, opened, trouble, start, open } = useKeeper();
  const sheet = opened ?? lane;
  const { game, toSetUp, setUp, undo } = sheet;
  const [editing, setEditing] = useState<Spot>();
  const [removing, setRemoving] = useState<Opened>();
  // A refusal belongs to one position, and lapses with it.
  const [refusal, setRefusal] = useState<{ game: Game; text: string | undefined }>();
  const { players, variant, over } = status(game);
  const names = players.map(({ name }) => name);
  const seat = seatUp(game) ?? undefined;
  const up = players[seat ?? -1];
  const next = up?.scorecard.next;
  const needs = useMemo(() => (seat === undefined ? undefined : needsOf(game, seat)), [game, seat]);

  function change(changed: Game): void {
    sheet.change(changed);
    if (!over && status(changed).over) cheer();
  }

  const add = (): void =>
    setRefusal({ game, text: objectionTo(() => setUp(addPlayer(toSetUp, unusedName(names)))) });

  return (
    <>
      <SaveNotice trouble={trouble} />
      <div class="lane table">
        {opened ? (
          <OpenedControls opened={opened} onDone={() => open()} onRemove={() => setRemoving(opened)} />
        ) : (
          <div class="lane-controls row">
            <Button off={players.length >= MAX_BOWLERS} onClick={add}>
              Add bowler
            </Button>
            <Button {...ENDS_PLAY} class={over ? 'button primary' : 'button'} onClick={() => start(variant)}>
              New game
            </Button>
            <Select label="Variant" value={variant} options={VARIANTS} onChange={start} />
            <UndoButton undo={undo} />
          </div>
        )}
        <Sheet bowlers={players} up={seat} winners={winners(game)} onPick={setEditing} />
        <BallEntry
          line={{ rolls: up?.rolls ?? [], variant }}
          closed={over}
          prompt={
            next ? (
              <>
                <bdi>{up.name}</bdi>
                {`: frame ${next.frame}, ball ${next.ball}`}
              </>
            ) : (
              resultOf(game)
            )
          }
          remark={(refusal?.game === game && refusal.text) || needs}
          onRoll={(roll) => change(playFor(game, seat as number, roll))}
          onUndo={undo}
        />
      </div>
      <Season games={season} tonight={tonight} onOpen={open} />
      {over && <Statistics bowlers={players} />}
      <Guide variant={variant} />
      {removing && <RemoveDialog {...removing} onClose={() => setRemoving(undefined)} />}
      {editing && (
        <Editor
          {...(editing.frame ? { game, onChange: change } : { game: toSetUp, onChange: setUp })}
          spot={editing}
          isNext={toSetUp !== game}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
