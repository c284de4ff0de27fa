import { isWhole, show } from '@games/core';
import { fail } from '../errors';

// Five-pin's perfect game, the highest of any variant.
export const MAX_SCORE = 450;

export function checkFigure(value: unknown, what: string, most: number = MAX_SCORE, least = 0): number {
  return isWhole(value, least, most)
    ? value
    : fail('bad-figure', `${what} must be a whole number from ${least} to ${most}, not ${show(value)}`);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
