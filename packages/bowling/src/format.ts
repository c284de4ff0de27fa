import { type Rolls, readLine } from './line';
import { markOf, type WriteOptions, withMisses } from './marks';
import { leftSplit } from './splits';
import { styleOf } from './variants';

/**
 * A game in standard notation, which `parse` reads back. A split has an `S` before its count.
 * @example
 * format([10, 7, 3, 9, 0, { standing: [7, 10] }, 1]); // => 'X 7/ 9- S81'
 * format([15, 13, 2, 5], { variant: 'five-pin' }); // => 'X | 13 / | 5'
 */
export function format(rolls: Rolls, options?: WriteOptions): string {
  const style = styleOf(options, 'miss');
  const { balls } = readLine(rolls, style);
  // Five-pin has counts of two digits, so its balls need spaces.
  const [withinFrame, betweenFrames] = style.worths ? [' ', ' | '] : ['', ' '];
  const marks = balls.map((ball, i) => {
    const gap = i === 0 ? '' : balls[i - 1]?.frame === ball.frame ? withinFrame : betweenFrames;
    return gap + (!style.worths && leftSplit(ball, style) ? 'S' : '') + markOf(ball, style);
  });
  return withMisses(marks.join(''), options);
}
