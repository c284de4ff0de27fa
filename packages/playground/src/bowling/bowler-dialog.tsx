import {
  format,
  type Game,
  parse,
  type Roll,
  removePlayer,
  renamePlayer,
  scorecard,
  setFrame,
  status,
} from '@games/bowling';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { CloseButton, Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import type { Bowler } from './line';
import { refusalOf } from './refusal';

/** The game with one bowler's whole line replaced by `notation`. */
function withNotation(game: Game, player: number, notation: string): Game {
  const { players, variant } = status(game);
  const framesOf = (rolls: Roll[]): Parameters<typeof setFrame>[1][] =>
    scorecard(rolls, { variant }).frames.flatMap((frame, i) =>
      frame.rolls.length ? { player, frame: i + 1, rolls: frame.rolls } : [],
    );
  // Only a bowler's latest frame may be unfinished, so the old line is emptied from its end.
  const emptied = framesOf((players[player] as Bowler).rolls).reduceRight(
    (rest, frame) => setFrame(rest, { ...frame, rolls: [] }),
    game,
  );
  return framesOf(parse(notation, { variant })).reduce(setFrame, emptied);
}

interface Props {
  game: Game;
  player: number;
  onChange(game: Game): void;
  onClose(): void;
}

/** Renames or removes a bowler, and copies or pastes their game. */
export function BowlerDialog({ game, player, onChange, onClose }: Props): VNode {
  const { players, variant } = status(game);
  const bowler = players[player] as Bowler;
  const written = format(bowler.rolls, { variant });
  const [name, setName] = useState(bowler.name);
  const [notation, setNotation] = useState(written);
  const [refusal, setRefusal] = useState<string>();
  const [copied, setCopied] = useState('');

  function apply(edit: () => Game): boolean {
    const refused = refusalOf(() => onChange(edit()));
    setRefusal(refused);
    return !refused;
  }

  function edited(): Game {
    const renamed = name === bowler.name ? game : renamePlayer(game, player, name);
    return notation === written ? renamed : withNotation(renamed, player, notation);
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(notation);
      setCopied('Copied.');
    } catch {
      setCopied('The browser refused. Select the notation and copy it yourself.');
    }
  }

  return (
    <Dialog title="Edit bowler" onSubmit={() => apply(edited)} onClose={onClose}>
      <TextField label="Name" value={name} onChange={setName} />
      <TextField label="Notation" value={notation} onChange={setNotation} />
      <p class="aside">
        Paste a game here, such as <code>{variant === 'five-pin' ? 'X | 13 / | 5 5 2' : 'X 7/ X'}</code>. It
        replaces this bowler's frames.
      </p>
      <div class="row">
        <Button off={!notation} onClick={copy}>
          Copy notation
        </Button>
        <p role="status">{copied}</p>
      </div>
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <div class="row">
        <button type="submit" class="button primary">
          Save
        </button>
        <CloseButton>Cancel</CloseButton>
        {players.length > 1 && (
          <CloseButton onClick={() => apply(() => removePlayer(game, player))}>Remove</CloseButton>
        )}
      </div>
    </Dialog>
  );
}
