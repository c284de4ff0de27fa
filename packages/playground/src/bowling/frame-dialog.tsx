import { type Frame, type Game, type Roll, scorecard, setFrame, status } from '@games/bowling';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CloseButton, Dialog } from '../ui/dialog';
import { BallEntry } from './ball-entry';
import { type Bowler, speak } from './line';
import { refusalOf } from './refusal';

interface Props {
  game: Game;
  player: number;
  frame: number;
  onChange(game: Game): void;
  onClose(): void;
}

/** Bowls one frame again, and leaves every other as it is. */
export function FrameDialog({ game, player, frame, onChange, onClose }: Props): VNode {
  const [balls, setBalls] = useState<Roll[]>([]);
  const [refusal, setRefusal] = useState<string>();
  const { players, variant } = status(game);
  const bowler = players[player] as Bowler;
  const written = bowler.scorecard.frames;
  const rolls = [...written.slice(0, frame - 1).flatMap((earlier) => earlier.rolls), ...balls];
  const { frames, next } = scorecard(rolls, { variant });
  const was = speak(written[frame - 1] as Frame);

  function enter(entered: Roll[]): void {
    setBalls(entered);
    setRefusal(undefined);
  }

  function save(): boolean {
    // With nothing entered there is nothing to save.
    if (!balls.length) return true;
    const refused = refusalOf(() => onChange(setFrame(game, { player, frame, rolls: balls })));
    setRefusal(refused);
    return !refused;
  }

  return (
    <Dialog title={`Correct frame ${frame} for ${bowler.name}`} onSubmit={save} onClose={onClose}>
      <div class="table">
        <BallEntry
          line={{ rolls, variant }}
          closed={next?.frame !== frame}
          prompt={`Was ${was}. ${balls.length ? `Now ${speak(frames[frame - 1] as Frame)}.` : 'Enter it again.'}`}
          onRoll={(roll) => enter([...balls, roll])}
          onUndo={balls.length ? () => enter(balls.slice(0, -1)) : undefined}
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
