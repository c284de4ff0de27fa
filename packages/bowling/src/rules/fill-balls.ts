import { FRAMES, type Frame, isSpare, isStrike, isTenth } from './frame';
import type { VariantRules } from './variants';

/** No frame follows the tenth, so it bowls its own bonus: two fill balls for a strike, and one for a spare. */
export function fillBalls(frame: Frame, { scoring }: VariantRules): number {
  return isTenth(frame) ? scoring.bonusBalls(frame) : 0;
}

/** A frame ends with a strike or a spare and any fill balls, or else when its balls are used up. */
export function ballsDue(frame: Frame, rules: VariantRules): number {
  const ownBalls = isStrike(frame) ? 1 : isSpare(frame) ? 2 : rules.ballsPerFrame;
  return ownBalls + fillBalls(frame, rules);
}

export function isFinished(frame: Frame, rules: VariantRules): boolean {
  const bowled = frame.third ? 3 : frame.second ? 2 : 1;
  return bowled === ballsDue(frame, rules);
}

/** The most balls that a frame can take: a sheet has a box for each. */
export function mostBalls(number: number, { scoring, ballsPerFrame }: VariantRules): number {
  return number === FRAMES && scoring.hasBonuses ? 3 : ballsPerFrame;
}
