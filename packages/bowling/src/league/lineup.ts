// What each game counts: for a place, and for its team.
import { fail } from '../errors';
import { sum } from '../figures/figure';
import { handicapFor, type NightAverage } from './averages';
import type { League } from './rules';
import type { WrittenGame, WrittenPlace, WrittenSide } from './sides';
import { at } from './where';

/** One game of a place or of a team. */
export interface CountedGame {
  readonly score: number;
  readonly handicap: number;
  /** The average that it is bowled off. */
  readonly average: number | null;
  /** The scratch score that earns its points with no opponent. */
  readonly target: number;
  /** Whether every game that it rests on is finished. */
  readonly settled: boolean;
}

export const NO_PINS: CountedGame = { score: 0, handicap: 0, average: null, target: 0, settled: true };

/** What a team bowls against. */
export type Opposition = 'team' | 'own-average' | 'forfeited';

function restsOnAverage({ score }: WrittenGame, opposition: Opposition, league: League): boolean {
  return score === undefined || league.handicap !== undefined || opposition === 'own-average';
}

function absentScore(average: number, { absentPenalty }: League): number {
  return Math.max(average - absentPenalty, 0);
}

export function countPlace(
  place: WrittenPlace,
  tonight: NightAverage,
  opposition: Opposition,
  league: League,
): CountedGame[] {
  return place.games.map((game, i) => {
    const { average, settled } =
      game.kind === 'vacant' ? { average: league.vacancyScore, settled: true } : tonight;
    const needsAverage = restsOnAverage(game, opposition, league);
    if (needsAverage && average === null && settled && opposition !== 'forfeited') {
      at({ ...place.where, game: i + 1 }, () =>
        fail(
          'no-average',
          'An absentee needs an average: give an enteringAverage or carried games in bowlers, or an average in the line-up',
          { details: { reason: 'no-average' } },
        ),
      );
    }
    return {
      score: game.score ?? absentScore(average ?? 0, league),
      handicap: handicapFor(average, 'bowler', league),
      average,
      target: Math.max((average ?? 0) - league.byeMargin, 0),
      settled: game.kind !== 'unfinished' && (settled || !needsAverage),
    };
  });
}

function teamGame(games: readonly CountedGame[], league: League): CountedGame {
  const averages = games.map(({ average }) => average);
  const average = averages.includes(null) ? null : sum(averages as number[]);
  return {
    score: sum(games.map(({ score }) => score)),
    handicap: sum(games.map(({ handicap }) => handicap)) + handicapFor(average, 'team', league),
    average,
    target: sum(games.map(({ target }) => target)),
    settled: games.every(({ settled }) => settled),
  };
}

/** A team that forfeits adds no pins. */
export function countTeam(
  { forfeit, totals }: WrittenSide,
  lineup: readonly CountedGame[][],
  games: number,
  league: League,
): CountedGame[] {
  return Array.from({ length: games }, (_, i) => {
    if (forfeit) return NO_PINS;
    if (!totals)
      return teamGame(
        lineup.map((place) => place[i] as CountedGame),
        league,
      );
    const { kind, score } = totals.games[i] as WrittenGame;
    return { ...NO_PINS, score: score as number, handicap: totals.handicap, settled: kind === 'bowled' };
  });
}
