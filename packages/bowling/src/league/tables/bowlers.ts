import { groupBy } from '@games/core';
import { sum } from '../../figures/arithmetic';
import { type BowlerRecord, exactAverage, handicapFor, nextAverage, type Records } from '../night/averages';
import type { League } from '../season/rules';
import { byName, type Highs, highsOf, type NightGames, nightGames } from './highs';
import type { TeamNight } from './teams';

/** A bowler's season. Only games that they bowled and finished count. A roll-off or a held match sets no high. */
export interface BowlerStanding extends Highs {
  name: string;
  /** The team that had them in its line-up on most nights, and first if several did. */
  team: string | null;
  /** Both include what the bowler carries. */
  games: number;
  totalPins: number;
  /** For the next night, so an entering average may stand for it. */
  average: number | null;
  handicap: number | null;
  /** Won against the bowlers they met, where the league has points for bowlers. */
  points: number;
}

/** A bowler's night. */
interface Outing {
  readonly name: string | null;
  readonly night: TeamNight;
  readonly bowled: NightGames;
  readonly points: number;
}

function outingsIn(night: TeamNight): Outing[] {
  const held = new Set(night.sides.flatMap(({ held, lineup }) => (held ? lineup : [])));
  const rows = night.sides
    .flatMap(({ lineup }) => lineup)
    .filter(({ kinds }) => kinds.some((kind) => kind !== 'out'));
  return Array.from(
    groupBy(rows, ({ name }) => name),
    ([name, own]) => ({
      name,
      night,
      points: sum(own.map(({ points }) => points)),
      bowled: nightGames(own, night.games, (row, game) => row.kinds[game] === 'bowled' && !held.has(row)),
    }),
  );
}

function usualTeam(outings: readonly Outing[]): string | null {
  const [most] = [...groupBy(outings, ({ night }) => night.team)].sort(([, a], [, b]) => b.length - a.length);
  return most?.[0] ?? null;
}

function standingOf(
  name: string,
  outings: readonly Outing[],
  record: BowlerRecord,
  league: League,
): BowlerStanding {
  const regular = outings.filter(({ night }) => !night.rollOff);
  const average = nextAverage(record, league);
  return {
    name,
    team: usualTeam(outings),
    games: record.games,
    totalPins: record.totalPins,
    ...highsOf(regular.map(({ bowled }) => bowled)),
    average,
    handicap: average === null ? null : handicapFor(average, 'bowler', league),
    points: sum(regular.map(({ points }) => points)),
  };
}

/** By average with its fraction. Those who have no games come last. */
export function rankBowlers(
  nights: readonly TeamNight[],
  records: Records,
  league: League,
): BowlerStanding[] {
  const outingsOf = groupBy(nights.flatMap(outingsIn), ({ name }) => name);
  return Array.from(records, ([name, record]) => {
    const standing = standingOf(name, outingsOf.get(name) ?? [], record, league);
    return { standing, exact: standing.games ? (exactAverage(record, league) as number) : -1 };
  })
    .sort((a, b) => b.exact - a.exact || byName(a.standing, b.standing))
    .map(({ standing }) => standing);
}
