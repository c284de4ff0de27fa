// Who gets each point.
import { sum } from '../../figures/arithmetic';
import type { League } from '../season/rules';
import type { Counted } from './counting';
import type { SeriesResult } from './recap';

/** The points for each game and for the series. */
export interface Stakes {
  readonly game: number;
  readonly series: number;
}

/** What became of the points for one game or series. `'none'` is for a row that had no part in it. */
export type Verdict = 'won' | 'tied' | 'lost' | 'unearned' | 'open' | 'none';

/** The verdicts on the games and on the series of a team or of one place. */
export interface Verdicts {
  readonly games: readonly Verdict[];
  readonly series: Verdict;
}

type Share = Pick<SeriesResult, 'points' | 'lost' | 'unearned'>;

const NOTHING: Share = { points: 0, lost: 0, unearned: 0 };
const SHARES: Readonly<Record<Verdict, Share>> = {
  won: { points: 1, lost: 0, unearned: 0 },
  tied: { points: 0.5, lost: 0.5, unearned: 0 },
  lost: { points: 0, lost: 1, unearned: 0 },
  unearned: { points: 0, lost: 0, unearned: 1 },
  open: NOTHING,
  none: NOTHING,
};

function withHandicap({ score, handicap }: Counted): number {
  return score + handicap;
}

/** With no opponent, points are earned by reaching the target, and won outright where there is none. */
function unopposed({ score, target, settled }: Counted): Verdict {
  if (!settled) return 'open';
  return score >= (target ?? 0) ? 'won' : 'unearned';
}

/** `ofTeam` is given for a place: two that nobody bowled for go as their teams do. */
export function verdictOf(own: Counted, other: Counted | undefined, ofTeam?: Verdict): Verdict {
  if (own.forfeited) return 'lost';
  if (!other || other.forfeited) return unopposed(own);
  if (ofTeam && own.missed && other.missed) return ofTeam;
  if (!own.settled || !other.settled) return 'open';
  if (withHandicap(own) === withHandicap(other)) return 'tied';
  return withHandicap(own) > withHandicap(other) ? 'won' : 'lost';
}

export function bowlerStakes({ points }: League): Stakes {
  return { game: points.bowlerGame, series: points.bowlerSeries };
}

/** The points that verdicts come to. */
export function shareOf(games: readonly Verdict[], series: readonly Verdict[], stakes: Stakes): Share {
  const total = (field: keyof Share): number =>
    sum(games.map((verdict) => SHARES[verdict][field])) * stakes.game +
    sum(series.map((verdict) => SHARES[verdict][field])) * stakes.series;
  return { points: total('points'), lost: total('lost'), unearned: total('unearned') };
}

/** Points for pins, with the rest of each game dropped. */
export function pinPointsOf(games: readonly Counted[], { points }: League): number {
  const { pinsPerPoint } = points;
  if (!pinsPerPoint) return 0;
  const finished = games.filter(({ settled }) => settled);
  return sum(finished.map((game) => Math.floor(Math.max(withHandicap(game), 0) / pinsPerPoint)));
}

/** The games of a team or of one row, as a recap prints them. */
export function recapSeries(
  counted: readonly Counted[],
  verdicts: readonly Verdict[],
  series: Verdict,
  stakes: Stakes,
): SeriesResult {
  const won = (verdict: Verdict, stake: number): number | null =>
    verdict === 'open' ? null : SHARES[verdict].points * stake;
  const scores = counted.map(({ score }) => score);
  const games = counted.map(withHandicap);
  return {
    scores,
    handicaps: counted.map(({ handicap }) => handicap),
    games,
    scratch: sum(scores),
    total: sum(games),
    targets: counted.some(({ target }) => target !== null) ? counted.map(({ target }) => target) : null,
    gamePoints: verdicts.map((verdict) => won(verdict, stakes.game)),
    seriesPoints: won(series, stakes.series),
    ...shareOf(verdicts, [series], stakes),
  };
}
