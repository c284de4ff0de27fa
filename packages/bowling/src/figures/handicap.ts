import { oneOf, readOptions } from '@games/core';
import { checkScores } from './average';
import { checkFigure, MAX_SCORE, sum } from './figure';

/**
 * A league's handicap rule, such as 90% of 220.
 * @example
 * const rule: HandicapOptions = { basis: 220, percent: 90 };
 */
export interface HandicapOptions {
  readonly basis: number;
  /** A whole number from 0 to 100. */
  readonly percent: number;
  /** Whether an average above the basis gives a negative handicap, rather than 0. */
  readonly allowNegative?: boolean;
}

/**
 * The pins a game for a bowler with this average: (basis − average) × percent, fraction dropped.
 * @example
 * handicap(130, { basis: 220, percent: 70 }); // => 63
 */
export function handicap(bowlerAverage: number, options: HandicapOptions): number {
  const { basis, percent, allowNegative } = readOptions(options, 'basis', 'percent', 'allowNegative');
  const gap = checkFigure(basis, 'The basis') - checkFigure(bowlerAverage, 'The average');
  // Multiplied first, since 90 * 0.7 is 62.99…; `| 0` drops the fraction, towards zero.
  const pins = ((gap * checkFigure(percent, 'The percent', 100)) / 100) | 0;
  return oneOf(allowNegative, [false, true], 'allowNegative') ? pins : Math.max(pins, 0);
}

/**
 * A series with the handicap added to each game, and its totals without and with it.
 * @example
 * withHandicap([150, 160, 170], 20); // => { games: [170, 180, 190], scratch: 480, total: 540 }
 */
export function withHandicap(
  scores: readonly number[],
  pins: number,
): { games: number[]; scratch: number; total: number } {
  checkFigure(pins, 'The handicap', MAX_SCORE, -MAX_SCORE);
  const games = checkScores(scores).map((score) => score + pins);
  return { games, scratch: sum(scores), total: sum(games) };
}
