import type { Seat } from '@games/core';

/**
 * What `ctx.gameover` holds. `winner` is a player ID and `scores` go by seat; a game for one has only a `score`.
 */
export type Result =
  { winner: string; scores: number[] } | { draw: true; scores: number[] } | { score: number };

export function resultOf(seats: readonly Seat[]): Result {
  const scores = seats.map(({ score }) => score);
  const best = Math.max(...scores);
  if (scores.length === 1) return { score: best };
  const leader = scores.indexOf(best);
  return leader === scores.lastIndexOf(best) ? { winner: `${leader}`, scores } : { draw: true, scores };
}
