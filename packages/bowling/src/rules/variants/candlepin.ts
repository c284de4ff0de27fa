import { TEN_PIN } from './ten-pin';
import type { VariantRules } from './variant';

/** Three balls a frame. Clearing the rack with the third is ten, with no bonus. */
export const CANDLEPIN: VariantRules = {
  ...TEN_PIN,
  ballsPerFrame: 3,
  // We do not know the rule for a foul after the first ball, and do not guess it.
  fouls: undefined,
  marks: { spaced: false, thirdBallX: true, letters: false },
};
