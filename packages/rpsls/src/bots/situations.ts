import { stepsBetween, type Throws } from './ring';

/** How many of the latest rounds a situation takes in. */
export const DEPTH = 3;

/** 0 for the same weapon, 1 for one that beats it and 2 for one that loses to it, with three weapons or five. */
export function shiftBetween(from: number, to: number, size: number): number {
  const steps = stepsBetween(from, to, size);
  return steps && (steps < size / 2 ? 1 : 2);
}

/**
 * The latest round, the latest two and the latest three, each as a row of the counts. A round is how it ended
 * and, but for the latest, how the opponent shifted after it.
 */
export function situationsOf(history: readonly Throws[], size: number): number[] {
  const rounds = history.slice(-DEPTH).reverse();
  let row = 0;
  return rounds.map(({ opponent, bot }, back) => {
    const later = rounds[back - 1];
    if (later) row = 3 * row + shiftBetween(opponent, later.opponent, size);
    row = 3 * row + shiftBetween(opponent, bot, size);
    return row;
  });
}
