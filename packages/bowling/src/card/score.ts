import {
  type Bowled,
  type GapOptions,
  type Reading,
  readBowled,
  readingOf,
  type ScoreOptions,
} from '../input/bowled';
import { atBall, refuseRoll } from '../input/refusals';
import { totalOf } from '../rules/total';
import { isOver } from '../rules/turn';
import { TEN_PIN } from '../rules/variants';
import { scorePlainGame } from './plain-game';

function scoreOf(rolls: Bowled, reading: Reading, mustBeOver: boolean): number {
  const isPlain = (reading.rules ?? TEN_PIN) === TEN_PIN && Array.isArray(rolls);
  const plain = isPlain ? scorePlainGame(rolls, mustBeOver) : undefined;
  if (plain !== undefined) return plain;
  const line = readBowled(rolls, reading);
  return mustBeOver && !isOver(line) ? refuseRoll('unfinished-game', {}, atBall(line)) : totalOf(line);
}

/**
 * The points earned so far, in a whole or unfinished game.
 * @example
 * score([10, 7, 3, 9, 0]); // => 48
 * score([[10], [7, 3], [9, 0]]); // => 48
 * score({ rolls: [9, 7, 2], variant: 'no-tap' }); // => 28
 */
export function score(rolls: Bowled, options?: GapOptions): number {
  return scoreOf(rolls, readingOf(options, 'gaps'), false);
}

/**
 * The score of a finished game. An unfinished one is refused.
 * @example
 * finalScore(Array(12).fill(10)); // => 300
 */
export function finalScore(rolls: Bowled, options?: ScoreOptions): number {
  return scoreOf(rolls, readingOf(options), true);
}
