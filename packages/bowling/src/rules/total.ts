import { ballsOf, FRAMES, type Frame } from './frame';
import type { Line } from './line';
import { pointsOf } from './scoring';
import type { VariantRules } from './variants';

/** What a frame's fouls take off the game. */
export function penaltyOf(frame: Frame, { fouls }: VariantRules): number {
  return fouls?.penalty ? fouls.penalty * ballsOf(frame).filter(({ foul }) => foul).length : 0;
}

/** The frames' points less their penalties, which may be below 0. */
export function balanceOf({ frames, rules }: Line): number {
  let balance = 0;
  for (const frame of frames)
    if (frame) balance += pointsOf(frame, frames, rules.scoring) - penaltyOf(frame, rules);
  return balance;
}

/** A score never goes below 0. */
export function asScore(balance: number): number {
  return Math.max(balance, 0);
}

export function totalOf(line: Line): number {
  return asScore(balanceOf(line));
}

/** In every variant a perfect frame is worth three racks. */
export function perfectFrame({ rack }: VariantRules): number {
  return 3 * rack.worth;
}

export function perfectGame(rules: VariantRules): number {
  return FRAMES * perfectFrame(rules);
}
