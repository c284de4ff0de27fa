import { listOf, type Rolls, readLine } from './line';
import { totalOf } from './points';
import { scoreCounts } from './steps';
import { isOver, refuse } from './turn';
import { type ScoreOptions, styleOf, TEN_PIN } from './variants';

/**
 * The points earned so far, in a whole or unfinished game.
 * @example
 * score([10, 7, 3, 9, 0]); // => 48
 * score([[10], [7, 3], [9, 0]]); // => 48
 */
export function score(rolls: Rolls, options?: ScoreOptions): number {
  const style = styleOf(options);
  const total = style === TEN_PIN ? scoreCounts(listOf(rolls)) : -1;
  return total < 0 ? totalOf(readLine(rolls, style)) : total;
}

/**
 * The score of a finished game. An unfinished one is refused.
 * @example
 * finalScore(Array(12).fill(10)); // => 300
 */
export function finalScore(rolls: Rolls, options?: ScoreOptions): number {
  const line = readLine(rolls, styleOf(options));
  if (!isOver(line.turn)) refuse(line.turn, 'unfinished-game', 'the game is not finished');
  return totalOf(line);
}
