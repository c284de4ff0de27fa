import { oneOf } from '@games/core';
import type { Ball, Roll } from './ball';
import { leftSplit } from './splits';
import type { ScoreOptions, Style } from './variants';

/**
 * The options of `format` and `renderSheet`.
 * @example
 * const options: WriteOptions = { variant: 'no-tap', miss: 'G' };
 */
export interface WriteOptions extends ScoreOptions {
  /** How a ball that takes no pins is written; the default is `-`. */
  readonly miss?: '-' | 'G';
}

/** Five-pin's first balls: head pin, aces, a corner left standing, split, and a chop-off of either side. */
export const FIVE_PIN_LETTERS: Readonly<Record<string, Roll>> = {
  H: { standing: [1, 2, 4, 5] },
  A: { standing: [1, 5] },
  L: { standing: [1] },
  R: { standing: [5] },
  S: { pins: 8, split: true },
  C: 10,
};

function letterOf(ball: Ball, style: Style): string | undefined {
  const leaveOf = (letter: string): unknown => (FIVE_PIN_LETTERS[letter] as { standing: unknown }).standing;
  return leftSplit(ball, style)
    ? 'S'
    : [...'HALR'].find((letter) => `${leaveOf(letter)}` === `${ball.leave}`);
}

export function markOf(ball: Ball, style: Style): string {
  const { worths } = style;
  const { roll, pins, left, attempt } = ball;
  if (roll === 'F') return roll;
  if (pins === 0) return '-';
  if (left === 0 && attempt === 2) return '/';
  // Candlepin and duckpin also write a third-ball ten as X.
  if (left === 0 && (attempt === 1 || !worths)) return 'X';
  return (worths && attempt === 1 && letterOf(ball, style)) || `${pins}`;
}

export function withMisses(marks: string, options: WriteOptions | undefined): string {
  return marks.replaceAll('-', oneOf(options?.miss, ['-', 'G'], 'The miss'));
}
