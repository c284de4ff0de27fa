import { type Bowled, type GapOptions, readBowled, readingOf } from '../input/bowled';
import { refuseFigure } from '../input/refusals';
import { readLeave } from '../input/roll';
import { clearsRack } from '../rules/ball';
import { isFinished } from '../rules/fill-balls';
import { ballsOf, type Frame, type Result, resultOf } from '../rules/frame';
import type { Line } from '../rules/line';
import { TEN_PINS } from '../rules/rack';
import type { VariantRules } from '../rules/variants';

/** One setting of the pins, and what the bowler made of it. */
export interface Rack {
  /** From 1. The tenth has up to three racks. */
  frame: number;
  /** What each ball at these pins counted. */
  counts: number[];
  /** The pins that the first ball left; `null` after a strike, and if the roll does not say. */
  leave: number[] | null;
  split: boolean;
  /** `null` while it is being bowled, and if the last fill ball left pins, since no ball follows it. */
  result: Result | null;
}

function racksIn(frame: Frame, rules: VariantRules): Rack[] {
  const balls = ballsOf(frame);
  const found: Rack[] = [];
  for (const [i, ball] of balls.entries()) {
    if (ball.attempt === 1) {
      found.push({
        frame: frame.number,
        counts: [],
        leave: ball.leave && !clearsRack(ball) ? [...ball.leave] : null,
        split: ball.split,
        result: resultOf(ball, balls[i + 1], isFinished(frame, rules)),
      });
    }
    found.at(-1)?.counts.push(ball.count);
  }
  return found;
}

export function racksOf({ frames, rules }: Line): Rack[] {
  const found: Rack[] = [];
  for (const frame of frames) if (frame) found.push(...racksIn(frame, rules));
  return found;
}

/**
 * Every rack that a bowler faced in a game, so that any figure is a filter and a count.
 * @example
 * racks([{ standing: [7, 10] }, 1]); // => [{ frame: 1, counts: [8, 1], leave: [7, 10], split: true, result: 'open' }]
 */
export function racks(rolls: Bowled, options?: GapOptions): Rack[] {
  return racksOf(readBowled(rolls, readingOf(options, 'gaps')));
}

/**
 * Whether the pins left standing by a first ball at ten pins are a split (USBC rule 2h).
 * @example
 * isSplit([7, 10]); // => true
 * isSplit([2, 8]); // => false
 */
export function isSplit(standing: readonly number[]): boolean {
  return TEN_PINS.isSplit(readLeave(standing, TEN_PINS) ?? refuseFigure('not-ten-pins', {}));
}
