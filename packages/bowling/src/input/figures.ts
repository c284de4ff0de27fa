import { isWhole, type Path } from '@games/core';
import { refuseFigure } from './refusals';

// Five-pin's perfect game, the highest of any variant.
export const MAX_SCORE = 450;

export const MAX_LINEUP = 20;
// That many perfect games. A bundler would keep a product, used or not.
export const MAX_TEAM_SCORE = 9000;

export function checkFigure(
  given: unknown,
  what: string,
  most = MAX_SCORE,
  least = 0,
  ...path: Path
): number {
  // -0 would not survive JSON.
  if (isWhole(given, least, most)) return given + 0;
  refuseFigure('out-of-range', { what, least, most, given }, { path });
}

export function checkHandicap(pins: unknown, most = MAX_SCORE): number {
  return checkFigure(pins, 'The handicap', most, -most);
}

export function checkScores(scores: unknown, most?: number): number[] {
  if (!Array.isArray(scores) || !scores.length) refuseFigure('not-scores', {});
  return Array.from(scores, (score, i) => checkFigure(score, `Score ${i + 1}`, most, 0, i));
}

/** Below 1 it is most likely a share, 0.9 for 90. */
export function checkPercent(given: unknown, ...path: Path): number {
  const isPercent = typeof given === 'number' && (given === 0 || (given >= 1 && given <= 100));
  return isPercent ? given : refuseFigure('not-a-percent', { given }, { path });
}
