import { show } from '@games/core';
import { fail } from '../errors';
import { ballsDue } from './fill-balls';
import { clearsRack, type Frame } from './frame';
import { type Ball, type Roll, readRoll } from './roll';
import { checkFrame, checkNotOver, type Turn } from './turn';
import type { VariantRules } from './variants/variant';

/** One bowler's game, whole or unfinished: the balls in order, or grouped in frames. */
export type Rolls = readonly Roll[] | readonly (readonly Roll[])[];

/** One bowler's checked game, which bowlers call a line: its frames so far, and the ball to come. */
export interface Line extends Turn {
  readonly frames: Frame[];
}

export function newLine(rules: VariantRules): Line {
  return { rules, frame: 1, ball: 1, attempt: 1, standing: rules.rack.worth, leaves: undefined, frames: [] };
}

/** A line to bowl on while this one stays as it is. */
export function copyLine({ rules, frame, ball, attempt, standing, leaves, frames }: Line): Line {
  const copy = { rules, frame, ball, attempt, standing, leaves, frames: frames.slice() };
  // Only the open frame can still change.
  if (ball > 1) {
    const { number, first, second, third } = frames[frame - 1] as Frame;
    copy.frames[frame - 1] = { number, first, second, third };
  }
  return copy;
}

/** Puts a ball in the open frame, or begins a frame with it. */
function addToFrame({ frames, frame: number, ball: nth }: Line, ball: Ball): Frame {
  if (nth === 1) frames.push({ number, first: ball, second: undefined, third: undefined });
  const frame = frames[number - 1] as Frame;
  if (nth === 2) frame.second = ball;
  if (nth === 3) frame.third = ball;
  return frame;
}

function setRack(line: Line): void {
  line.attempt = 1;
  line.standing = line.rules.rack.worth;
  line.leaves = undefined;
}

/** Checks a roll and adds it to the line. Every roll becomes part of a frame here, and nowhere else. */
export function bowl(line: Line, roll: unknown): Ball {
  checkNotOver(line);
  const ball = readRoll(roll, line);
  const frame = addToFrame(line, ball);
  if (line.ball === ballsDue(frame, line.rules)) {
    line.frame++;
    line.ball = 1;
    setRack(line);
  } else if (clearsRack(ball)) {
    line.ball++;
    setRack(line);
  } else {
    line.ball++;
    line.attempt++;
    line.standing = ball.left;
    line.leaves = ball.leaves;
  }
  return ball;
}

export function listOf(rolls: unknown): readonly unknown[] {
  return Array.isArray(rolls)
    ? rolls
    : fail('bad-roll', `Rolls must be a list, not ${show(rolls)}`, {
        details: { reason: 'not-rolls', given: show(rolls) },
      });
}

export function readLine(rolls: unknown, rules: VariantRules): Line {
  const line = newLine(rules);
  const list = listOf(rolls);
  if (!Array.isArray(list[0])) {
    for (let i = 0; i < list.length; i++) bowl(line, list[i]);
    return line;
  }
  for (const [i, frame] of list.entries()) {
    for (const roll of listOf(frame)) {
      checkFrame(line, i + 1);
      bowl(line, roll);
    }
  }
  return line;
}
