import { highest, sum } from '../../figures/arithmetic';
import type { SeriesResult } from '../night/recap';

/** The best game and series, without and with handicap. A series is all of a night's games, with none missed. */
export interface Highs {
  highGame: number | null;
  highSeries: number | null;
  highHandicapGame: number | null;
  highHandicapSeries: number | null;
}

/** The games of one night that count for a team or a bowler. Only figures are kept, since a season has many. */
export interface NightGames {
  readonly games: number;
  readonly scratch: number;
  readonly total: number;
  readonly highGame: number | null;
  readonly highHandicapGame: number | null;
  /** Whether they are all that the team had that night. */
  readonly full: boolean;
}

/** Those games of a night's `matches` that count, out of the team's `all`. */
export function nightGames<Series extends SeriesResult>(
  matches: readonly Series[],
  all: number,
  counts: (series: Series, game: number) => boolean,
): NightGames {
  const scores: number[] = [];
  const games: number[] = [];
  for (const series of matches) {
    for (const [game, score] of series.scores.entries()) {
      if (!counts(series, game)) continue;
      scores.push(score);
      games.push(series.games[game] as number);
    }
  }
  return {
    games: scores.length,
    scratch: sum(scores),
    total: sum(games),
    highGame: highest(scores),
    highHandicapGame: highest(games),
    full: scores.length === all,
  };
}

export function highsOf(nights: readonly NightGames[]): Highs {
  const bowled = nights.filter(({ games }) => games);
  const full = nights.filter(({ full }) => full);
  return {
    highGame: highest(bowled.map(({ highGame }) => highGame as number)),
    highSeries: highest(full.map(({ scratch }) => scratch)),
    highHandicapGame: highest(bowled.map(({ highHandicapGame }) => highHandicapGame as number)),
    highHandicapSeries: highest(full.map(({ total }) => total)),
  };
}

/** The last tie-break, so that no table depends on the order of matches, or on a locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1;
}
