// What typing in the grid does to a night.
import type { LeagueGame, Night, Place, Side } from '@games/bowling/league';
import { castDraft, type Draft } from 'immer';
import type { League } from '../league';
import { isToCome } from '../nights';
import { gameOf } from './marks';
import { usualSide } from './weeks';

function gamesOf({ scores = [] }: Place | Side, games: number): Draft<LeagueGame>[] {
  return Array.from({ length: Math.max(games, scores.length) }, (_, i) =>
    castDraft(i < scores.length ? (scores[i] as LeagueGame) : []),
  );
}

export interface Spot {
  /** In the line-up. A team's own games have none. */
  readonly row: number | undefined;
  readonly game: number;
  readonly games: number;
}

/** Absent, vacant and out hold for the row's later games too, unless they are filled in. */
export function enterGame(side: Draft<Side>, { row, game, games }: Spot, text: string): void {
  const series = row === undefined ? side : (side.lineup?.[row] as Draft<Place>);
  const entered = castDraft(gameOf(text));
  const lasts = entered === 'absent' || entered === 'vacant' || entered === null;
  const scores = gamesOf(series, games).map((old, i) =>
    i === game || (lasts && i > game && isToCome(old)) ? entered : old,
  );
  if (row !== undefined && scores.every((each) => each === null)) side.lineup?.splice(row, 1);
  else series.scores = scores;
}

/** Gives this game and the later ones to a new row, and takes away a row that is left with none. */
export function substitute({ lineup = [] }: Draft<Side>, { row = 0, game, games }: Spot): void {
  const regular = lineup[row] as Draft<Place>;
  const scores = gamesOf(regular, games);
  const taken = scores.map((old, i) =>
    i < game || old === null ? null : typeof old === 'string' ? [] : old,
  );
  regular.scores = scores.map((old, i) => (i < game ? old : null));
  const stays = regular.scores.some((each) => each !== null);
  lineup.splice(stays ? row + 1 : row, stays ? 0 : 1, { scores: taken });
}

/** A name fills a vacancy. */
export function enterName(place: Draft<Place>, name: string): void {
  if (name && !place.name) place.scores = place.scores.map((game) => (game === 'vacant' ? [] : game));
  if (name) place.name = name;
  else delete place.name;
}

export function setForfeit(league: League, side: Draft<Side>, forfeit: boolean): void {
  side.forfeit = forfeit || undefined;
  if (!side.scores) side.lineup ??= castDraft(usualSide(league, side.team).lineup);
}

/**
 * Puts a team, or nobody, in a seat of a match. A team that bowls elsewhere that night changes seats
 * with the one here, and each takes its scores along.
 */
export function seatTeam(
  league: League,
  night: Draft<Night>,
  [match, seat]: [number, number],
  team: string | undefined,
): void {
  const seats: (Draft<Side> | undefined)[][] = night.matches.map((sides) => [...sides]);
  const here = seats[match] as (Draft<Side> | undefined)[];
  const there = seats.find((sides) => sides.some((side) => side?.team === team));
  const index = there?.findIndex((side) => side?.team === team) as number;
  if (there) [here[seat], there[index]] = [there[index], here[seat]];
  // A team that a file did not name keeps its scores.
  else if (team && here[seat]?.team === '' && here[seat].lineup) here[seat].team = team;
  else here[seat] = team === undefined ? undefined : castDraft(usualSide(league, team));
  night.matches = seats
    .map((sides) => sides.filter((side) => side !== undefined))
    .filter((sides) => sides.some(({ team, lineup }) => team || lineup));
}
