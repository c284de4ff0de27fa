import { type Ball, clearsRack, type Roll, rollOf } from './ball';
import { ballsDue } from './fill-balls';
import { ballsOf, type Frame } from './frame';
import { isOver, type Turn } from './turn';
import type { VariantRules } from './variants';

/** One bowler's checked game, which bowlers call a line: its frames so far, and the ball to come. */
export interface Line extends Turn {
  readonly frames: (Frame | undefined)[];
  /** The first ball that was skipped, on a sheet with gaps. */
  gap: Turn | undefined;
}

/** An empty line, whose next ball is the first of `frame`. */
export function newLine(rules: VariantRules, frame = 1): Line {
  const standing = rules.rack.worth;
  return { rules, frame, ball: 1, attempt: 1, standing, leaves: undefined, frames: [], gap: undefined };
}

/** A line to bowl on while this one stays as it is. */
export function copyLine({ rules, frame, ball, attempt, standing, leaves, frames, gap }: Line): Line {
  const copy = { rules, frame, ball, attempt, standing, leaves, frames: frames.slice(), gap };
  // Only the open frame can still change.
  if (ball > 1) {
    const { number, first, second, third } = frames[frame - 1] as Frame;
    copy.frames[frame - 1] = { number, first, second, third };
  }
  return copy;
}

/** Puts a ball in the open frame, or begins a frame with it. */
function addToFrame({ frames, frame: number, ball: nth }: Line, ball: Ball): Frame {
  if (nth === 1) frames[number - 1] = { number, first: ball, second: undefined, third: undefined };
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

function endFrame(line: Line): void {
  line.frame++;
  line.ball = 1;
  setRack(line);
}

/** Every ball becomes part of a frame here, and nowhere else. */
export function addBall(line: Line, ball: Ball): Ball {
  const frame = addToFrame(line, ball);
  if (line.ball === ballsDue(frame, line.rules)) {
    endFrame(line);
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

/** Leaves what is missing of this frame as a gap, and goes on to the next. */
export function skipFrame(line: Line): void {
  line.gap ??= { ...line };
  endFrame(line);
}

/** The first ball that is missing. It is over when the game is finished and has no gap. */
export function nextTurn(line: Line): Turn {
  return line.gap ?? line;
}

export function isComplete(line: Line): boolean {
  return isOver(nextTurn(line));
}

/** The rolls of each frame up to the last that is begun, as copies. */
export function rollsByFrame({ frames }: Line): Roll[][] {
  return Array.from(frames, (frame) => ballsOf(frame).map(rollOf));
}
