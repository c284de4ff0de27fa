// What each game counts: for a row, and for its team.
import { sum } from '../../figures/arithmetic';
import { type Game, isMissed } from '../season/games';
import type { League } from '../season/rules';
import type { Row, Series } from '../season/sides';
import { absentScore, byeTarget, vacantScore } from './absentees';
import { handicapFor, type NightAverage } from './averages';

/** One game of a row or of a team, or a series of them. */
export interface Counted {
  readonly score: number;
  readonly handicap: number;
  /** The scratch score that earns its points, if it is bowled against an average. */
  readonly target: number | null;
  /** Whether every game that it rests on is finished. */
  readonly settled: boolean;
  readonly forfeited: boolean;
  /** Whether it is a place's, and nobody bowled it. */
  readonly missed: boolean;
}

/** What the average and the handicap of a game are. */
interface Footing extends NightAverage {
  readonly handicap: number;
}

export interface CountedGame extends Counted {
  readonly average: number | null;
}

export interface CountedRow {
  readonly written: Row;
  readonly footing: Footing;
  readonly games: readonly CountedGame[];
  /** The first game that needs an average which the bowler lacks. */
  readonly lacking: number | undefined;
}

/** How a team stands in one game. */
export interface Terms {
  readonly forfeited: boolean;
  /** Whether it bowls against its own average, for want of an opponent. */
  readonly againstAverage: boolean;
}

const NO_PINS: CountedGame = {
  score: 0,
  handicap: 0,
  average: null,
  target: null,
  settled: true,
  forfeited: false,
  missed: false,
};

/** For a row with no name. */
const NOT_KNOWN_YET: NightAverage = { average: null, settled: false };

function footingOf(stated: Pick<Row, 'average' | 'handicap'>, usual: NightAverage, league: League): Footing {
  const average = stated.average ?? usual.average;
  return {
    average,
    settled: stated.average !== undefined || usual.settled,
    handicap: stated.handicap ?? handicapFor(average, 'bowler', league),
  };
}

function restsOnAverage({ score }: Game, row: Row, terms: Terms, { handicap }: League): boolean {
  const givesHandicap = handicap && (handicap.per === 'team' || row.handicap === undefined);
  return terms.againstAverage || (!terms.forfeited && (score === undefined || !!givesHandicap));
}

/** `termsOf` is asked for any game, since a row of a team that forfeits may have more than the match. */
export function countRow(
  row: Row,
  tonight: NightAverage = NOT_KNOWN_YET,
  termsOf: (game: number) => Terms,
  league: League,
): CountedRow {
  // What a row states is its bowler's. It is the vacancy's only in a row that has nothing else.
  const kinds = row.games.map(({ kind }) => kind).filter((kind) => kind !== 'out');
  const isVacancy = kinds.length > 0 && kinds.every((kind) => kind === 'vacant');
  const vacancy = footingOf(isVacancy ? row : {}, { average: vacantScore(league), settled: true }, league);
  const footing = isVacancy ? vacancy : footingOf(row, tonight, league);
  let lacking: number | undefined;
  const games = row.games.map((game, i): CountedGame => {
    if (game.kind === 'out') return NO_PINS;
    const terms = termsOf(i);
    const { average, handicap, settled } = game.kind === 'vacant' ? vacancy : footing;
    const needsAverage = restsOnAverage(game, row, terms, league);
    if (needsAverage && settled && average === null) lacking ??= i;
    return {
      score: game.score ?? (game.kind === 'vacant' ? vacantScore(league) : absentScore(average ?? 0, league)),
      handicap,
      average,
      target: terms.againstAverage ? byeTarget(average ?? 0, league) : null,
      settled: game.kind !== 'unfinished' && (settled || !needsAverage),
      forfeited: terms.forfeited,
      missed: isMissed(game),
    };
  });
  return { written: row, footing, games, lacking };
}

function sumOfKnown(figures: readonly (number | null)[]): number | null {
  return figures.includes(null) ? null : sum(figures as number[]);
}

/** Games added up, across a line-up or along a series. One that is forfeited adds no pins. */
export function together(games: readonly Counted[]): Counted {
  const counting = games.filter(({ forfeited }) => !forfeited);
  return {
    score: sum(counting.map(({ score }) => score)),
    handicap: sum(counting.map(({ handicap }) => handicap)),
    target: sumOfKnown(games.map(({ target }) => target)),
    settled: counting.every(({ settled }) => settled),
    forfeited: !counting.length,
    missed: games.every(({ missed }) => missed),
  };
}

export const FORFEITED: Counted = { ...NO_PINS, forfeited: true };

/** A team's game, from those of its line-up. */
export function countLineup(games: readonly CountedGame[], league: League): Counted {
  const game = together(games);
  if (game.forfeited) return game;
  const average = sumOfKnown(games.map(({ average }) => average));
  return { ...game, handicap: game.handicap + handicapFor(average, 'team', league) };
}

/** A team known only by its totals has no average, and so never a target. */
export function countTotals({ games, handicap = 0 }: Series): Counted[] {
  return games.map(({ kind, score }) => ({
    ...NO_PINS,
    score: score as number,
    handicap,
    settled: kind === 'bowled',
  }));
}
