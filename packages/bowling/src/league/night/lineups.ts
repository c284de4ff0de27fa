// Who has which place in each game.
import { type Game, isMissed } from '../season/games';
import type { League } from '../season/rules';
import { type Row, rowsIn, type Team } from '../season/sides';

/** One game's line-up: for each place, the index of the row that has it. */
export type Lineup = readonly number[];

/** Whoever stays keeps their place. Those who come in take the free places, in the order listed. */
export function lineupsOf(rows: readonly Row[], games: number): Lineup[] {
  let lineup: Lineup = rowsIn(rows, 0);
  return Array.from({ length: games }, (_, game) => {
    const present = rowsIn(rows, game);
    const substitutes = present.filter((row) => !lineup.includes(row));
    const places = lineup.map((row) => (present.includes(row) ? row : substitutes.shift()));
    lineup = [...places, ...substitutes].filter((row) => row !== undefined);
    return lineup;
  });
}

/** For each game, whether the team forfeits it. One known only by its totals is taken to have a legal line-up. */
export function forfeitsOf(
  { forfeit, totals, rows }: Team,
  lineups: readonly Lineup[],
  { legalLineup }: League,
): boolean[] {
  return lineups.map((lineup, game) => {
    if (forfeit || totals) return forfeit;
    const bowling = lineup.filter((row) => !isMissed(rows[row]?.games[game] as Game));
    return bowling.length < (legalLineup ?? lineup.length / 2);
  });
}
