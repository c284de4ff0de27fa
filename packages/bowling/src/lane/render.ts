import { isFields, printable, under } from '@games/core';
import { drawSheet, type SheetRow } from '../card/drawing';
import { scorecardOf } from '../card/scorecard';
import { type Bowled, type GapOptions, type Reading, readBowled, readingOf } from '../input/bowled';
import { checkName, checkPlayers } from '../input/bowlers';
import type { Rolls } from '../input/rolls';
import type { WriteOptions } from '../notation/marks';
import type { Variant } from '../rules/variants';
import { type Game, laneOf } from './rulebook';
import { seatOf, seats, status, winners } from './status';
import type { Bowler } from './turns';

/** A bowler and their game, for `renderSheet`. */
export interface NamedRolls {
  readonly name: string;
  readonly rolls: Rolls;
  readonly variant?: Variant | undefined;
}

function titleOf(bowler: Bowler): string {
  const { name, handicap, resigned } = bowler;
  const notes = [
    handicap && `handicap ${handicap}, total ${seatOf(bowler).score}`,
    resigned && 'resigned',
  ].filter(Boolean);
  return notes.length ? `${name} (${notes.join('; ')})` : name;
}

function rowsOf(sheet: unknown, reading: Reading): SheetRow[] {
  if (isFields(sheet) && !('rolls' in sheet)) {
    return laneOf(sheet as unknown as Game).bowlers.map((bowler) => ({
      name: titleOf(bowler),
      frames: scorecardOf(bowler.line).frames,
    }));
  }
  const framesOf = (rolls: unknown): SheetRow['frames'] => scorecardOf(readBowled(rolls, reading)).frames;
  if (!(sheet as NamedRolls[])?.[0]?.rolls) return [{ frames: framesOf(sheet) }];
  return Array.from(checkPlayers(sheet) as NamedRolls[], (bowler, i) => ({
    name: under([i, 'name'], () => checkName(bowler?.name)),
    frames: under([i], () => framesOf(bowler)),
  }));
}

/**
 * The score sheet as text: of one game's rolls, of several named bowlers, or of a lane's game, which
 * brings its own variant.
 * @example
 * renderSheet([10, 7, 3, 9, 0]).split('\n')[2]?.slice(0, 19); // => '| X   | 7 / | 9 - |'
 */
export function renderSheet(
  sheet: Bowled | readonly NamedRolls[] | Game,
  options?: WriteOptions & GapOptions,
): string {
  return drawSheet(rowsOf(sheet, readingOf(options, 'miss', 'gaps')), options);
}

function verdictOf(game: Game): string {
  const { over, winner, players } = status(game);
  if (!over) return 'So far';
  if (!winners(game).length) return 'Resigned';
  if (players.length === 1) return 'Final score';
  return winner === null ? 'A tie' : `${winner} wins`;
}

/**
 * A lane's game as text for a chat or a terminal: the score sheet, and a last line that says how it stands.
 * @example
 * render(play(newGame({ players: ['Ann', 'Bo'] }), 7)).split('\n').at(-1); // => 'So far: Ann 7, Bo 0'
 */
export function render(game: Game): string {
  const scores = seats(game).map(({ name, score }) => `${name} ${score}`);
  return `${renderSheet(game)}\n${printable(`${verdictOf(game)}: ${scores.join(', ')}`)}`;
}
