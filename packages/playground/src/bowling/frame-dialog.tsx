import './frame-dialog.css';
import {
  type Frame,
  type Game,
  type LaneBowler,
  type Roll,
  scorecard,
  setBall,
  setFrame,
  status,
} from '@games/bowling';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, UndoButton } from '../ui/button';
import { CloseButton, Dialog } from '../ui/dialog';
import { BallEntry } from './ball-entry';
import { speak, speakBall } from './line';
import { objectionTo } from './objection';

interface Props {
  game: Game;
  player: number;
  frame: number;
  onChange(game: Game): void;
  onClose(): void;
}

/** Changes any ball of one frame, and leaves every other frame as it is. */
export function FrameDialog({ game, player, frame, onChange, onClose }: Props): VNode {
  /** The frame after each change, and the ball that was changed. */
  const [changes, setChanges] = useState<{ balls: Roll[]; ball: number }[]>([]);
  const [ball, setChosen] = useState(1);
  const [refusal, setRefusal] = useState<string>();
  const tapped = useRef<Roll>(null);
  const { name, variant, scorecard: card } = status(game).players[player] as LaneBowler;
  const written = card.frames[frame - 1] as Frame;
  const earlier = card.frames.slice(0, frame - 1).flatMap(({ rolls }) => rolls);
  const latest = changes.at(-1);
  const balls = latest?.balls ?? written.rolls;
  const rollsBefore = (box: number): Roll[] => [...earlier, ...balls.slice(0, box - 1)];
  const isOpen = (box: number): boolean => {
    const { next } = scorecard(rollsBefore(box), { variant });
    return next?.frame === frame && next.ball === box;
  };
  const now = scorecard([...earlier, ...balls], { variant }).frames[frame - 1] as Frame;

  function show(shown: typeof changes, chosen: number): void {
    setChanges(shown);
    setChosen(chosen);
    setRefusal(undefined);
  }

  function enter(roll: Roll): Roll[] {
    const entered = setBall([...earlier, ...balls], { frame, ball, roll }, { variant })[frame - 1] as Roll[];
    show([...changes, { balls: entered, ball }], ball + 1);
    return entered;
  }

  const undo = latest && (() => show(changes.slice(0, -1), latest.ball));

  function save(): boolean {
    const rolls = tapped.current ? enter(tapped.current) : latest?.balls;
    const refused = rolls && objectionTo(() => onChange(setFrame(game, { player, frame, rolls })));
    setRefusal(refused);
    return !refused;
  }

  return (
    <Dialog class="correction" title={`Correct frame ${frame} for ${name}`} onSubmit={save} onClose={onClose}>
      <div class="table stack">
        <fieldset class="balls keys" aria-label="Ball to change">
          {Array.from({ length: now.boxes }, (_, i) => (
            <Button
              key={i}
              class="piece"
              aria-label={`Ball ${i + 1}: ${speakBall(now, i) || 'empty'}`}
              aria-pressed={ball === i + 1 && isOpen(ball)}
              off={!isOpen(i + 1)}
              onClick={() => setChosen(i + 1)}
            >
              {now.marks[i]}
            </Button>
          ))}
          <UndoButton undo={undo} />
        </fieldset>
        <BallEntry
          line={{ rolls: rollsBefore(ball), variant }}
          closed={!isOpen(ball)}
          prompt={isOpen(ball) ? `Enter ball ${ball}` : 'Save, or choose a ball'}
          remark={latest && `Was ${speak(written)}. Now ${speak(now)}.`}
          tapped={tapped}
          onRoll={enter}
          onUndo={undo}
        />
      </div>
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <div class="row">
        <button type="submit" class="button primary" autofocus>
          Save
        </button>
        <CloseButton>Cancel</CloseButton>
      </div>
    </Dialog>
  );
}
