import {
  actors,
  type Game,
  parse,
  play,
  type Status,
  scorecard,
  status,
  type Ten,
  undo,
} from '@games/bowling';
import { InputError, quote } from '../errors';
import { wordsOf } from '../terminal';

export function bowlerUp(game: Game): Status['players'][number] | undefined {
  return status(game).players[actors(game)[0] as number];
}

/** A line's words may be for several bowlers, so each is read in its turn. Bars and brackets hold one bowler's together. */
export function entriesOf(line: string): string[] {
  return /[|[]/.test(line) ? [line] : wordsOf(line);
}

/** The game after `undo`, or after the balls that a text adds for the bowler who is up. */
export function enter(game: Game, entry: string, ten: Ten = 'strike'): Game {
  if (entry.toLowerCase() === 'undo') return undo(game);
  const { variant, players } = status(game);
  const bowler = bowlerUp(game) ?? (players[0] as Status['players'][number]);
  const rolls = parse(entry, { variant, ten, before: bowler.rolls });
  const from = bowler.scorecard.next;
  const to = scorecard([...bowler.rolls, ...rolls], { variant }).next;
  // The stray ball would go to the next bowler, or the word is a final score.
  if (from && to && to.frame > from.frame && to.ball > 1 && (players.length > 1 || /^\d+$/.test(entry))) {
    throw new InputError(`Frame ${from.frame}: ${quote(entry)} has too many balls`);
  }
  return rolls.reduce(play, game);
}
