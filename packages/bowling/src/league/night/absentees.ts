// What a game counts when nobody bowls it, and what a team bowls against when nobody meets it.
import { percentOf } from '../../figures/arithmetic';
import type { League } from '../season/rules';

export function absentScore(average: number, { absentPenalty }: League): number {
  if (typeof absentPenalty === 'number') return Math.max(average - absentPenalty, 0);
  return percentOf(average, 100 - (absentPenalty.percent ?? 0));
}

export function vacantScore({ vacancyScore }: League): number {
  return vacancyScore ?? 0;
}

/** The score that earns a point with no opponent. */
export function byeTarget(average: number, { byeMargin }: League): number {
  return Math.max(average - byeMargin, 0);
}
