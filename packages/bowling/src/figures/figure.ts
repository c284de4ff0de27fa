import { isWhole, show } from '@games/core';
import { fail } from '../errors';

// Five-pin's perfect game, the highest of any variant.
export const MAX_SCORE = 450;

export const MAX_LINEUP = 20;
// That many perfect games. A bundler would keep a product, used or not.
export const MAX_TEAM_SCORE = 9000;

export function checkFigure(value: unknown, what: string, most: number = MAX_SCORE, least = 0): number {
  // -0 would not survive JSON.
  return isWhole(value, least, most)
    ? value + 0
    : fail('bad-figure', `${what} must be a whole number from ${least} to ${most}, not ${show(value)}`, {
        details: { reason: 'out-of-range', least, most, given: show(value) },
      });
}

export function checkHandicap(pins: unknown, most: number = MAX_SCORE): number {
  return checkFigure(pins, 'The handicap', most, -most);
}

export function highest(numbers: readonly number[]): number | null {
  return numbers.length ? numbers.reduce((a, b) => Math.max(a, b)) : null;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
