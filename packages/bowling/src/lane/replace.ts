import { type Fields, isRulesError, under } from '@games/core';
import { readBowled } from '../input/bowled';
import { checkFrameNumber } from '../input/box';
import { listOf, readLine } from '../input/rolls';
import type { Ball, Roll } from '../rules/ball';
import { ballsOf, FRAMES } from '../rules/frame';
import { type Line, rollsByFrame } from '../rules/line';
import { refuseMove } from './refusals';
import { asBowler, type Bowler } from './turns';

export function replaceFrame(bowler: Bowler, fields: Fields): { frame: number; rolls: Roll[] } {
  const frame = checkFrameNumber(fields.frame);
  if (frame > bowler.line.frame)
    refuseMove('frame-not-reached', { name: bowler.name, what: `${frame}` }, { frame, path: ['frame'] });
  const given = under(['rolls'], () => listOf(fields.rolls));
  const before = rollsByFrame(bowler.line);
  const frames = Array.from({ length: FRAMES }, (_, i) => (i + 1 === frame ? given : (before[i] ?? [])));
  try {
    bowler.line = asBowler(bowler, () => readLine(frames, bowler.line.rules));
  } catch (error) {
    // The other frames were legal, so the one at fault is the one that was given.
    throw isRulesError(error) ? Object.assign(error, { path: ['rolls', ...error.path.slice(1)] }) : error;
  }
  return { frame, rolls: rollsByFrame(bowler.line)[frame - 1] ?? [] };
}

/** Whether a ball only repeats what a sheet shows of an earlier one. Notation cannot say which pins stood. */
function repeats(ball: Ball, earlier: Ball): boolean {
  const isSameLeave = !ball.leave || `${ball.leave}` === `${earlier.leave}`;
  return (
    isSameLeave && ball.count === earlier.count && ball.split === earlier.split && ball.foul === earlier.foul
  );
}

/** A frame in which no ball is changed keeps its earlier rolls, and with them their leaves. */
function keepLeaves(balls: Ball[], earlier: Ball[]): Roll[] {
  const isUnchanged = earlier.every((each, i) => !balls[i] || repeats(balls[i], each));
  return balls.map((ball, i) => ((isUnchanged && earlier[i]) || ball).roll);
}

export function replaceRolls(bowler: Bowler, { rolls: given }: Fields): Roll[] {
  const { rules, frames } = bowler.line;
  const read = (rolls: unknown): Line =>
    under(['rolls'], () => asBowler(bowler, () => readBowled(rolls, { rules })));
  const rolls = read(given).frames.flatMap((frame, i) => keepLeaves(ballsOf(frame), ballsOf(frames[i])));
  bowler.line = read(rolls);
  return rollsByFrame(bowler.line).flat();
}
