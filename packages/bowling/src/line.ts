import { show } from '@games/core';
import { type Ball, bowl, type Roll } from './ball';
import { fail } from './errors';
import { checkFrame, firstTurn, type Turn } from './turn';
import type { Style } from './variants';

/**
 * One bowler's game, whole or unfinished: the balls in order, or grouped in frames.
 * @example
 * const flat: Rolls = [10, 7, 3];
 * const framed: Rolls = [[10], [7, 3]];
 */
export type Rolls = readonly Roll[] | readonly (readonly Roll[])[];

/** One bowler's checked game, which bowlers call a line. */
export interface Line {
  readonly balls: Ball[];
  readonly turn: Turn;
}

export function listOf(rolls: unknown): readonly unknown[] {
  return Array.isArray(rolls) ? rolls : fail('bad-roll', `Expected a list of rolls, not ${show(rolls)}`);
}

export function readLine(rolls: unknown, style: Style): Line {
  const turn = firstTurn(style);
  const balls: Ball[] = [];
  const list = listOf(rolls);
  if (Array.isArray(list[0])) {
    for (const [i, frame] of list.entries()) {
      for (const roll of listOf(frame)) {
        checkFrame(turn, i + 1);
        balls.push(bowl(turn, roll));
      }
    }
  } else {
    for (const roll of list) balls.push(bowl(turn, roll));
  }
  return { balls, turn };
}
