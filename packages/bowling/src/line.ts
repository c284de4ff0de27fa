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
  return Array.isArray(rolls) ? rolls : fail('bad-roll', `Rolls must be a list, not ${show(rolls)}`);
}

export function readLine(rolls: unknown, style: Style): Line {
  const turn = firstTurn(style);
  const balls: Ball[] = [];
  const list = listOf(rolls);
  const framed = Array.isArray(list[0]);
  let frame = 0;
  for (const group of framed ? list : [list]) {
    frame++;
    for (const roll of listOf(group)) {
      if (framed) checkFrame(turn, frame);
      balls.push(bowl(turn, roll));
    }
  }
  return { balls, turn };
}
