import type { List } from '@games/core';
import type { Leaves } from './rack';

/**
 * One ball: a count, `'F'` for a foul, a count marked as a split, or the pins it left standing, from
 * which the count and any split are worked out. A five-pin foul needs its pins, and `foul: true`.
 */
export type Roll =
  | number
  | 'F'
  | { readonly pins: number; readonly split?: boolean; readonly foul?: boolean }
  | { readonly standing: number[] | List<number>; readonly foul?: boolean };

/** A roll of any kind, and what it did to the pins. */
export interface Ball {
  /** As it is kept: its known fields, and an object only if it says more than a count. */
  readonly roll: Roll;
  /** Which ball this was at the rack. */
  readonly attempt: number;
  /** What it counts, and what the pins that it left are worth. */
  readonly count: number;
  readonly left: number;
  /** Which pins those are, if the roll says; and which they could be. */
  readonly leave: readonly number[] | undefined;
  readonly leaves: Leaves;
  readonly split: boolean;
  readonly foul: boolean;
}

export function clearsRack(ball: Ball): boolean {
  return ball.left === 0;
}

/** All the pins with the first ball at a rack. */
export function isStrikeBall(ball: Ball): boolean {
  return ball.attempt === 1 && clearsRack(ball);
}

/** The rest of them with the second. With a third ball it is neither. */
export function isSpareBall(ball: Ball | undefined): boolean {
  return ball !== undefined && ball.attempt === 2 && clearsRack(ball);
}

/** A ball that is not bowled yet counts nothing. */
export function countOf(ball: Ball | undefined): number {
  return ball === undefined ? 0 : ball.count;
}

/** The same roll, with a foul. */
export function fouled(roll: Roll): Roll {
  return roll === 'F' ? roll : { ...(typeof roll === 'number' ? { pins: roll } : roll), foul: true };
}

/** A ball's roll to hand out, which shares nothing with the game. */
export function rollOf({ roll }: Ball): Roll {
  if (typeof roll !== 'object') return roll;
  return 'standing' in roll ? { ...roll, standing: [...roll.standing] } : { ...roll };
}
