// What is typed while keeping score.
import type { Game, LaneBowler, Ten } from '@games/bowling';
import { actors, parse, parseMove, play, scorecard, status, undo } from '@games/bowling';
import { show } from '@games/core';
import { InputError } from '../errors';
import { wordsOf } from '../terminal';

export function bowlerUp(game: Game): LaneBowler | undefined {
  return status(game).players[actors(game)[0] as number];
}

/** A line's words may be for several bowlers, so each is read in its turn. Bars and brackets hold one bowler's together. */
export function entriesOf(line: string): string[] {
  return /[|[]|^\s*resign\b/i.test(line) ? [line] : wordsOf(line);
}

/** Takes `undo`, `resign`, or the balls that one entry of a line adds for the bowler who is up. */
export function enter(game: Game, entry: string, line: string, ten: Ten | undefined): Game {
  if (entry.toLowerCase() === 'undo') return undo(game);
  if (/^\s*resign\b/i.test(entry)) return play(game, parseMove(entry, game));
  const { variant, players } = status(game);
  const bowler = bowlerUp(game) ?? (players[0] as LaneBowler);
  // A 10 alone would be a count, so the library is shown the rest of its line.
  const among = entry.includes('10') ? line.replace(/undo/gi, '') : undefined;
  const rolls = parse(entry, { ten, before: bowler, among });
  const from = bowler.scorecard.next;
  const to = scorecard([...bowler.rolls, ...rolls], { variant }).next;
  // The stray ball would go to the next bowler, or the word is a final score.
  if (from && to && to.frame > from.frame && to.ball > 1 && (players.length > 1 || /^\d+$/.test(entry)))
    throw new InputError(`Frame ${from.frame}: ${show(entry)} has too many balls`);
  return rolls.reduce(play, game);
}
