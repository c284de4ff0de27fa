import { type Bowled, readBowled, readingOf } from '../input/bowled';
import type { Ball } from '../rules/ball';
import { ballsOf } from '../rules/frame';
import { markOf, type WriteOptions, withMisses } from './marks';

/**
 * A game in standard notation, which `parse` reads back. A split has an `S` before its count.
 * @example
 * format([10, 7, 3, 9, 0, { standing: [7, 10] }, 1]); // => 'X 7/ 9- S81'
 * format([15, 13, 2, 5], { variant: 'five-pin' }); // => 'X | 13 / | 5'
 */
export function format(rolls: Bowled, options?: WriteOptions): string {
  const line = readBowled(rolls, readingOf(options, 'miss'));
  const { rules } = line;
  const { spaced } = rules.marks;
  // Five-pin's mark for a split is the S itself.
  const write = (ball: Ball): string => (ball.split && !spaced ? 'S' : '') + markOf(ball, rules);
  const frames = line.frames.map((frame) =>
    ballsOf(frame)
      .map(write)
      .join(spaced ? ' ' : ''),
  );
  return withMisses(frames.join(spaced ? ' | ' : ' '), options);
}
