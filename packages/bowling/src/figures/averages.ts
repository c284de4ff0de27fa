import { oneOf, readOptions } from '@games/core';
import { checkFigure, checkHandicap, checkPercent, checkScores, MAX_TEAM_SCORE } from '../input/figures';
import { averageOf, percentOf, sum } from './arithmetic';

/** A league's handicap rule, such as 90% of 220. */
export interface HandicapOptions {
  readonly basis: number;
  /** It is 0, or from 1 to 100. It may have a fraction, as `200 / 3` does. */
  readonly percent: number;
  /** Whether an average above the basis gives a negative handicap, rather than 0. */
  readonly allowNegative?: boolean | undefined;
  /** The most pins that anyone gets. */
  readonly max?: number | undefined;
}

export function handicapOf(average: number, { basis, percent, allowNegative, max }: HandicapOptions): number {
  const pins = percentOf(basis - average, percent);
  return Math.min(allowNegative ? pins : Math.max(pins, 0), max ?? Infinity);
}

/**
 * A league average: total pins over games, with the fraction dropped.
 * @example
 * average([150, 149]); // => 149
 */
export function average(scores: readonly number[]): number {
  return averageOf(sum(checkScores(scores)), scores.length);
}

/**
 * The pins a game for a bowler or a team with this average: (basis − average) × percent, fraction dropped.
 * @example
 * handicap(130, { basis: 220, percent: 70 }); // => 63
 * handicap(650, { basis: 880, percent: 90, max: 200 }); // => 200
 */
export function handicap(bowlerAverage: number, options: HandicapOptions): number {
  const { basis, percent, allowNegative, max } = readOptions(
    options,
    'basis',
    'percent',
    'allowNegative',
    'max',
    // A league's rule says whose average it is for, which changes nothing here.
    'per',
  );
  const rule = {
    basis: checkFigure(basis, 'The basis', MAX_TEAM_SCORE, 0, 'basis'),
    percent: checkPercent(percent, 'percent'),
    allowNegative: oneOf(allowNegative, [false, true], 'allowNegative', 'allowNegative'),
    max: max === undefined ? max : checkFigure(max, 'The max', MAX_TEAM_SCORE, 0, 'max'),
  };
  return handicapOf(checkFigure(bowlerAverage, 'The average', MAX_TEAM_SCORE), rule);
}

/**
 * A bowler's or a team's series with the handicap added to each game, and its totals without and with it.
 * @example
 * withHandicap([150, 160, 170], 20); // => { games: [170, 180, 190], scratch: 480, total: 540 }
 */
export function withHandicap(
  scores: readonly number[],
  pins: number,
): { games: number[]; scratch: number; total: number } {
  checkHandicap(pins, MAX_TEAM_SCORE);
  const games = checkScores(scores, MAX_TEAM_SCORE).map((score) => score + pins);
  return { games, scratch: sum(scores), total: sum(games) };
}
