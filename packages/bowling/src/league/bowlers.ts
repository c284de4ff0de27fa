import { highest, sum } from '../figures/figure';
import { type BowlerRecord, exactAverage, handicapFor, nextAverage, type Records } from './averages';
import { byName, groupBy } from './lists';
import type { PlaceResult, SideResult } from './recap';
import type { League } from './rules';

/** A bowler's season. Only games that they bowled and finished count, without handicap. */
export interface BowlerStanding {
  name: string;
  /** The team that had them in its line-up on most nights, and first if several did. */
  team: string | null;
  games: number;
  totalPins: number;
  highGame: number | null;
  /** The best night on which they bowled every game. */
  highSeries: number | null;
  /** For the next night, so an entering average and carried games count. */
  average: number | null;
  handicap: number | null;
  /** Won against the bowlers they met, where the league has points for bowlers. */
  points: number;
}

interface Outing {
  readonly side: SideResult;
  readonly place: PlaceResult;
}

function bowledIn({ place }: Outing): number[] {
  return place.scores.filter((_, i) => place.kinds[i] === 'bowled');
}

function isFullSeries(outing: Outing): boolean {
  return bowledIn(outing).length === outing.side.games.length;
}

function usualTeam(outings: readonly Outing[]): string | null {
  const [most] = [...groupBy(outings, ({ side }) => side.team)].sort(([, a], [, b]) => b.length - a.length);
  return most?.[0] ?? null;
}

function standingOf(
  name: string,
  outings: readonly Outing[],
  record: BowlerRecord,
  league: League,
): BowlerStanding {
  const scores = outings.flatMap(bowledIn);
  const average = nextAverage(record, league);
  return {
    name,
    team: usualTeam(outings),
    games: scores.length,
    totalPins: sum(scores),
    highGame: highest(scores),
    highSeries: highest(outings.filter(isFullSeries).map((outing) => sum(bowledIn(outing)))),
    average,
    handicap: average === null ? null : handicapFor(average, 'bowler', league),
    points: sum(outings.map(({ place }) => place.points)),
  };
}

/** By average with its fraction. Those who have not bowled this season come last. */
export function rankBowlers(
  sides: readonly SideResult[],
  records: Records,
  league: League,
): BowlerStanding[] {
  const outings = sides.flatMap((side) => side.lineup.map((place) => ({ side, place })));
  const outingsOf = groupBy(outings, ({ place }) => place.name);
  return Array.from(records, ([name, record]) => {
    const standing = standingOf(name, outingsOf.get(name) ?? [], record, league);
    return { standing, exact: standing.games ? (exactAverage(record, league) as number) : -1 };
  })
    .sort((a, b) => b.exact - a.exact || byName(a.standing, b.standing))
    .map(({ standing }) => standing);
}
