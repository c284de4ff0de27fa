import { oneOf, readCount } from '@games/core';
import { type Bowled, readBowled, readingOf, type ScoreOptions } from '../input/bowled';
import { ballsOf } from '../rules/frame';
import { isOver } from '../rules/turn';

/** How a team shares one game. */
export interface RotationOptions extends ScoreOptions {
  /** In `baker` the bowlers take a frame each in turn. In `scotch` they take a ball each, across frames. */
  readonly format: 'baker' | 'scotch';
  readonly bowlers: number;
}

/** Who bowls in a team's game. Bowlers count from 0. */
export interface Rotation {
  /** Who bowled each ball. */
  balls: number[];
  /** Who is up; `null` when the game is over. */
  next: number | null;
}

/**
 * Who bowled each ball of a Baker or Scotch doubles game, and who is up.
 * @example
 * rotation([7, 2, 10, 5], { format: 'baker', bowlers: 3 }); // => { balls: [0, 0, 1, 2], next: 2 }
 * rotation([10, 7, 3], { format: 'scotch', bowlers: 2 }); // => { balls: [0, 1, 0], next: 1 }
 */
export function rotation(rolls: Bowled, options: RotationOptions): Rotation {
  const line = readBowled(rolls, readingOf(options, 'format', 'bowlers'));
  const format = oneOf(options?.format ?? null, ['baker', 'scotch'], 'The format', 'format');
  const bowlers = readCount(options.bowlers, 'bowlers');
  const bowlerOf = (frameIndex: number, ballsBefore: number): number =>
    (format === 'baker' ? frameIndex : ballsBefore) % bowlers;
  const balls = line.frames.flatMap((frame, i) => ballsOf(frame).map(() => i)).map(bowlerOf);
  return { balls, next: isOver(line) ? null : bowlerOf(line.frame - 1, balls.length) };
}
