import { type Ball, countOf } from './ball';
import { type Frame, type Frames, isSpare, isStrike, isTenth, pinfall } from './frame';

export interface Scoring {
  readonly hasBonuses: boolean;
  /** How many of the next balls a frame earns. */
  bonusBalls(frame: Frame): number;
  /** What a frame is worth before that bonus. */
  ownPoints(frame: Frame): number;
}

/** A frame is worth its pins. A strike earns the next two balls as well, and a spare the next one. */
export const TRADITIONAL: Scoring = {
  hasBonuses: true,
  bonusBalls(frame): number {
    if (isStrike(frame)) return 2;
    return isSpare(frame) ? 1 : 0;
  },
  ownPoints: pinfall,
};

/** World Bowling's scoring, in which no frame waits for a later ball. */
export const CURRENT_FRAME: Scoring = {
  hasBonuses: false,
  bonusBalls: () => 0,
  ownPoints(frame): number {
    if (isStrike(frame)) return 30;
    if (isSpare(frame)) return 10 + frame.first.count;
    return pinfall(frame);
  },
};

function nextBall({ number }: Frame, frames: Frames): Ball | undefined {
  return frames[number]?.first;
}

/** Only a strike leads on to the frame after, so no bonus reaches across a ball that is missing. */
function ballAfterNext({ number }: Frame, frames: Frames): Ball | undefined {
  const next = frames[number];
  return next && (next.second ?? (isStrike(next) ? nextBall(next, frames) : undefined));
}

/** The tenth's bonus balls are its own fill balls, and count only once. */
function laterBallsEarned(frame: Frame, scoring: Scoring): number {
  return isTenth(frame) ? 0 : scoring.bonusBalls(frame);
}

/** A frame's points, with as much of its bonus as has been bowled. */
export function pointsOf(frame: Frame, frames: Frames, scoring: Scoring): number {
  const earned = laterBallsEarned(frame, scoring);
  let points = scoring.ownPoints(frame);
  if (earned >= 1) points += countOf(nextBall(frame, frames));
  if (earned === 2) points += countOf(ballAfterNext(frame, frames));
  return points;
}

/** How many of a frame's bonus balls are still to be bowled. */
export function ballsOwed(frame: Frame, frames: Frames, scoring: Scoring): number {
  if (ballAfterNext(frame, frames)) return 0;
  return Math.max(laterBallsEarned(frame, scoring) - (nextBall(frame, frames) ? 1 : 0), 0);
}
