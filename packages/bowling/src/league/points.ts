import { sum } from '../figures/figure';
import type { CountedGame } from './lineup';
import type { SeriesResult } from './recap';
import type { Stakes } from './rules';

/** The other side's games, or why there are none. */
export type Against = readonly CountedGame[] | 'own-average' | 'forfeited';

function withHandicap({ score, handicap }: CountedGame): number {
  return score + handicap;
}

function seriesOf(games: readonly CountedGame[]): CountedGame {
  return games.reduce((series, game) => ({
    score: series.score + game.score,
    handicap: series.handicap + game.handicap,
    average: null,
    target: series.target + game.target,
    settled: series.settled && game.settled,
  }));
}

/** Points go to the higher score with handicap, and a tie splits them. */
function shareAgainst(own: CountedGame, other: CountedGame): number | null {
  if (!own.settled || !other.settled) return null;
  if (withHandicap(own) === withHandicap(other)) return 0.5;
  return withHandicap(own) > withHandicap(other) ? 1 : 0;
}

/** With no opponent, points are earned by bowling close enough to one's average. */
function shareEarned({ score, target, settled }: CountedGame): number | null {
  return settled ? Number(score >= target) : null;
}

/** The share won of each game's points, and last of the series'. */
function sharesOf(games: readonly CountedGame[], against: Against): (number | null)[] {
  const own = [...games, seriesOf(games)];
  if (against === 'forfeited') return own.map(() => 0);
  if (against === 'own-average') return own.map(shareEarned);
  const others = [...against, seriesOf(against)];
  return own.map((game, i) => shareAgainst(game, others[i] as CountedGame));
}

/** Scores the games of a team or of one place. */
export function awardPoints(games: readonly CountedGame[], against: Against, stakes: Stakes): SeriesResult {
  let points = 0;
  let missed = 0;
  const won = sharesOf(games, against).map((share, i) => {
    if (share === null) return null;
    const stake = i < games.length ? stakes.game : stakes.series;
    points += share * stake;
    missed += (1 - share) * stake;
    return share * stake;
  });
  const alone = against === 'own-average';
  const scores = games.map(({ score }) => score);
  return {
    scores,
    handicaps: games.map(({ handicap }) => handicap),
    games: games.map(withHandicap),
    scratch: sum(scores),
    total: sum(games.map(withHandicap)),
    targets: alone ? games.map(({ target }) => target) : null,
    gamePoints: won.slice(0, -1),
    seriesPoints: won[games.length] as number | null,
    points,
    lost: alone ? 0 : missed,
    unearned: alone ? missed : 0,
  };
}

/** All the points that one side of a match can win. */
export function pointsAtStake(games: number, { game, series }: Stakes): number {
  return games * game + series;
}
