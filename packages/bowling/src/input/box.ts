import { type Fields, isFields, isWhole, under } from '@games/core';
import { ballsOf, FRAMES } from '../rules/frame';
import { addBall, type Line, newLine } from '../rules/line';
import { atBall, refuseFigure, refuseRoll } from './refusals';
import { checkFrame } from './rolls';

/** The place of one ball on a sheet. Frames and balls count from 1. */
export interface Box {
  readonly frame: number;
  readonly ball: number;
}

export function checkFrameNumber(given: unknown): number {
  return isWhole(given, 1, FRAMES) ? given : refuseFigure('not-a-frame', { given }, { path: ['frame'] });
}

export function readBox(box: unknown): Box {
  const { frame, ball }: Fields = isFields(box) ? box : {};
  return {
    frame: checkFrameNumber(frame),
    ball: isWhole(ball, 1, 3) ? ball : refuseFigure('not-a-ball', { given: ball }, { path: ['ball'] }),
  };
}

/** A line that holds only the frame's balls before this box, so that the box is its next ball. */
export function lineAt({ rules, frames }: Line, { frame, ball }: Box): Line {
  const line = newLine(rules, frame);
  for (const earlier of ballsOf(frames[frame - 1]).slice(0, ball - 1)) addBall(line, earlier);
  under(['ball'], () => checkFrame(line, frame));
  return line.ball < ball ? refuseRoll('ball-missing', {}, atBall(line, 'ball')) : line;
}
