import {
  actors,
  addPlayer,
  type Game,
  newGame,
  play,
  type Status,
  status,
  undo,
  VARIANTS,
  type Variant,
} from '@games/bowling';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button } from '../ui/button';
import { cheer } from '../ui/confetti';
import { Select } from '../ui/fields';
import { BallEntry } from './ball-entry';
import { BowlerDialog } from './bowler-dialog';
import { FrameDialog } from './frame-dialog';
import { Guide } from './guide';
import type { Bowler } from './line';
import { refusalOf } from './refusal';
import { useBowlingSave } from './save';
import { Sheet, type Spot } from './sheet';
import { Statistics } from './statistics';

const MAX_BOWLERS = 8;

function promptFor({ players, winner }: Status, up: Bowler | undefined): string {
  const next = up?.scorecard.next;
  if (next) return `${up.name}: frame ${next.frame}, ball ${next.ball}`;
  const best = Math.max(...players.map(({ scorecard }) => scorecard.total));
  if (players.length === 1) return `Final score: ${best}`;
  return winner ? `${winner} wins with ${best}` : `A tie at ${best}`;
}

function unusedName(names: string[], number = names.length + 1): string {
  return names.includes(`Bowler ${number}`) ? unusedName(names, number + 1) : `Bowler ${number}`;
}

export function Bowling(): VNode {
  const { state, trouble, update } = useBowlingSave();
  // The library undoes one ball or edit. This also takes back a paste or a new game in one step.
  const [past, setPast] = useState<{ before: Game; after: Game }[]>([]);
  const [editing, setEditing] = useState<Spot>();
  const [refusal, setRefusal] = useState<string>();
  const { game } = state;
  const now = status(game);
  const { players, variant, over } = now;
  const names = players.map(({ name }) => name);
  const [seat] = actors(game);
  const up = players[seat as number];
  const latest = past.at(-1);
  const before = latest?.after === game ? latest.before : undo(game);

  function change(next: Game): void {
    if (next === game) return;
    setPast([...past, { before: game, after: next }]);
    setRefusal(undefined);
    update({ game: next });
    if (!over && status(next).over) cheer();
  }

  function takeBack(): void {
    setPast(past.slice(0, -1));
    update({ game: before });
  }

  const start = (variant: Variant): void => change(newGame({ variant, players: names }));
  const add = (): void => setRefusal(refusalOf(() => change(addPlayer(game, unusedName(names)))));
  const dialog = { game, onChange: change, onClose: () => setEditing(undefined) };

  return (
    <>
      <SaveNotice trouble={trouble} />
      <div class="table stack">
        <Sheet bowlers={players} up={up} onPick={setEditing} />
        <BallEntry
          line={{ rolls: up?.rolls ?? [], variant }}
          closed={over}
          prompt={refusal ?? promptFor(now, up)}
          onRoll={(roll) => change(play(game, roll))}
          onUndo={before === game ? undefined : takeBack}
        />
        <div class="row">
          <Button off={players.length >= MAX_BOWLERS} onClick={add}>
            Add bowler
          </Button>
          <Button class={over ? 'button primary' : 'button'} onClick={() => start(variant)}>
            New game
          </Button>
          <Select label="Variant" value={variant} options={VARIANTS} onChange={start} />
        </div>
      </div>
      {over && <Statistics bowlers={players} variant={variant} />}
      <Guide variant={variant} />
      {editing &&
        players[editing.player] &&
        (editing.frame ? (
          <FrameDialog player={editing.player} frame={editing.frame} {...dialog} />
        ) : (
          <BowlerDialog player={editing.player} {...dialog} />
        ))}
    </>
  );
}
