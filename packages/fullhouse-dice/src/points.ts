import { freezeTable } from '@games/core';

/**
 * A line of the points table.
 * @example
 * const pair: Combination = { name: 'Pair', kind: 'alike', dice: 2, points: 1 };
 */
export interface Combination {
  readonly name: string;
  /** Faces in a run, or all the same. */
  readonly kind: 'straight' | 'alike';
  readonly dice: number;
  readonly points: number;
}

export const PAIR: Combination = { name: 'Pair', kind: 'alike', dice: 2, points: 1 };

/**
 * The points table, best first.
 * @example
 * POINTS.map(({ points }) => points); // => [7, 6, 5, 4, 3, 3, 1]
 */
export const POINTS: readonly Combination[] = /* @__PURE__ */ freezeTable([
  { name: 'Straight of 5', kind: 'straight', dice: 5, points: 7 },
  { name: 'Five of a kind', kind: 'alike', dice: 5, points: 6 },
  { name: 'Straight of 4', kind: 'straight', dice: 4, points: 5 },
  { name: 'Four of a kind', kind: 'alike', dice: 4, points: 4 },
  { name: 'Straight of 3', kind: 'straight', dice: 3, points: 3 },
  { name: 'Three of a kind', kind: 'alike', dice: 3, points: 3 },
  PAIR,
]);
