import { checkKnown, type Fields, isFields, isWhole, under } from '@games/core';
import { FRAMES } from '../rules/frame';
import type { Line } from '../rules/line';
import { atBall, refuseFigure, refuseRoll } from './refusals';
import { checkFrame } from './rolls';

/** The place of one ball on a sheet. Frames and balls count from 1. A scorecard's `next` is one. */
export interface Box {
  readonly frame: number;
  readonly ball: number;
  /** It comes with `next`, and is not used. */
  readonly standing?: number | undefined;
}

export function checkFrameNumber(given: unknown): number {
  return isWhole(given, 1, FRAMES) ? given : refuseFigure('not-a-frame', { given }, { path: ['frame'] });
}

export function readBox(given: unknown, ...otherFields: string[]): Box {
  const fields: Fields = isFields(given) ? given : {};
  const frame = checkFrameNumber(fields.frame);
  const { ball, standing } = fields;
  if (!isWhole(ball, 1, 3)) refuseFigure('not-a-ball', { given: ball }, { path: ['ball'] });
  // A list of standing pins was meant for the roll, and must not be dropped.
  checkKnown(fields, ['frame', 'ball', ...otherFields, ...(Array.isArray(standing) ? [] : ['standing'])]);
  return { frame, ball };
}

/** The line, if the box is its next ball. */
export function checkReached(line: Line, { frame, ball }: Box): Line {
  under(['ball'], () => checkFrame(line, frame));
  return line.ball < ball ? refuseRoll('ball-missing', {}, atBall(line, 'ball')) : line;
}
