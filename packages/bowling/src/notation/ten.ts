// Some people write a strike as 10. To others, 10 is one pin and then a miss. This file alone decides which is meant.
import { refusalOf } from '@games/core';
import { atBall } from '../input/refusals';
import type { Line } from '../rules/line';
import { totalOf } from '../rules/total';
import type { Turn } from '../rules/turn';
import { refuseText } from './refusals';

/** What `10` means among frames: a strike, or one pin and a miss. */
export type Ten = 'strike' | 'one-miss';

export const TENS: readonly Ten[] = ['strike', 'one-miss'];

/** What there is to go by. */
export interface TenClues {
  /** What the caller has said. */
  readonly ten: Ten | undefined;
  /** All the game's marks, if their words are frames. */
  readonly frames: string | undefined;
}

/** An X at a full rack. In -X it is a spare, and in candlepin's 72X a ten. */
const STRIKE_AS_X = /(?:^|[ /])X/;

/** Whether the 10 in this word is one ball of ten pins. If nothing tells, it is refused. */
export function isTenPins(word: string, { ten, frames }: TenClues, turn: Turn): boolean {
  if (turn.standing !== 10) return false;
  // In a three-ball game, 101 is three balls whatever a 10 means.
  const isThreeBalls = turn.rules.ballsPerFrame === 3 && word.length === 3;
  if (ten) return ten === 'strike' && !(isThreeBalls && turn.ball === 1);
  // Whoever writes frames, and X for a strike, does not write 10 for one.
  if (frames && (isThreeBalls || STRIKE_AS_X.test(frames))) return false;
  refuseText('doubtful-ten', {}, atBall(turn));
}

/** The meaning that gives a game its recorded total, if only one does. */
export function tenByTotal(total: number, read: (ten: Ten) => Line): Ten | undefined {
  const [ten, other] = TENS.filter((each) => !refusalOf(() => read(each)) && totalOf(read(each)) === total);
  return other ? undefined : ten;
}
