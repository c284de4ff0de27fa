import {
  format,
  type Game,
  type LaneBowler,
  parse,
  type Roll,
  removePlayer,
  renamePlayer,
  setHandicap,
  setRolls,
  status,
  type Ten,
} from '@games/bowling';
import { refusalOf } from '@games/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { CloseButton, Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { isTaken } from './names';
import { objectionTo } from './objection';

const TENS: Record<Ten, string> = { strike: 'A strike', 'one-miss': 'One and a miss' };

/** `setRolls` drops a frame's leaves if any of its balls changes. Asked ball by ball, it keeps the earlier ones. */
function retyped(game: Game, player: number, typed: Roll[]): Game {
  const rolls = typed.map((_, ball) => {
    const soFar = setRolls(game, { player, rolls: typed.slice(0, ball + 1) });
    return status(soFar).players[player]?.rolls[ball] as Roll;
  });
  return setRolls(game, { player, rolls });
}

interface Props {
  game: Game;
  player: number;
  isNext: boolean;
  onChange(game: Game): void;
  onClose(): void;
}

/** Renames, handicaps or removes a bowler, and copies or pastes their game. */
export function BowlerDialog({ game, player, isNext, onChange, onClose }: Props): VNode {
  const { players, variant } = status(game);
  const bowler = players[player] as LaneBowler;
  const written = {
    name: bowler.name,
    handicap: `${bowler.handicap}`,
    notation: format(bowler.rolls, { variant }),
  };
  // A field that is not typed in follows the game, which another tab may change.
  const [typed, setTyped] = useState<Partial<typeof written>>({});
  const { name, handicap, notation } = { ...written, ...typed };
  const [ten, setTen] = useState<Ten>();
  const [refusal, setRefusal] = useState<string>();
  const [copied, setCopied] = useState('');
  const asksAboutTen = refusalOf(() => parse(notation, { variant }))?.details.reason === 'doubtful-ten';

  function edited(): Game {
    let next = name === written.name ? game : renamePlayer(game, player, name);
    if (handicap !== written.handicap) next = setHandicap(next, player, Number(handicap));
    if (notation === written.notation) return next;
    return retyped(next, player, parse(notation, { variant, ten: asksAboutTen ? ten : undefined }));
  }

  function objection(): string | undefined {
    const others = players.filter((other) => other !== bowler).map((other) => other.name);
    if (name !== written.name && isTaken(name, others))
      return `There is already a bowler named ${name.trim()}`;
    return Number.isNaN(Number(handicap))
      ? `The handicap must be a number of pins, not ${handicap}`
      : undefined;
  }

  function save(): boolean {
    const refused = objection() ?? objectionTo(() => onChange(edited()));
    setRefusal(refused);
    return !refused;
  }

  function remove(): void {
    setRefusal(objectionTo(() => onChange(removePlayer(game, player))));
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
    <Dialog title={isNext ? 'Set up the next game' : 'Edit bowler'} onSubmit={save} onClose={onClose}>
      {isNext && <p>The finished game stays as it is. To correct or copy that one, open it below.</p>}
      <TextField label="Name" value={name} onChange={(name) => setTyped({ ...typed, name })} />
      <TextField
        label="Handicap"
        value={handicap}
        onChange={(handicap) => setTyped({ ...typed, handicap })}
      />
      <TextField
        label="Notation"
        value={notation}
        onChange={(notation) => setTyped({ ...typed, notation })}
      />
      {asksAboutTen && (
        <fieldset class="row">
          <legend>What does 10 mean here?</legend>
          {(Object.keys(TENS) as Ten[]).map((each) => (
            <label key={each} class="field">
              <input type="radio" name="ten" checked={each === ten} onChange={() => setTen(each)} />
              {TENS[each]}
            </label>
          ))}
        </fieldset>
      )}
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
        {players.length > 1 && <CloseButton onClick={remove}>Remove</CloseButton>}
      </div>
    </Dialog>
  );
}
