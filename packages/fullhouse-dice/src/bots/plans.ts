import { FACES } from '../dice';
import { areApart } from '../round';
import { type Entry, erase, usefulCells, write } from './board';
import { estimate, type Outlook } from './estimate';

/** A way to play a round: the dice to write, none to two, and the final score expected after it. */
export interface Plan {
  readonly entries: readonly Entry[];
  expected: number;
  /** How often the search has looked beyond it, and what it found for the next round. */
  visits: number;
  replies: Replies | undefined;
}

/** For each of `ROLLS`, its most promising plans, best first. */
export type Replies = readonly Plan[][];

/** The 21 rolls that differ, the likelier first, with the number of ways to throw each. */
export const ROLLS: readonly { low: number; high: number; ways: number }[] = FACES.flatMap((low) =>
  FACES.slice(low - 1).map((high) => ({ low, high, ways: low === high ? 1 : 2 })),
).sort((a, b) => b.ways - a.ways);

/** How many plans are kept for each roll of a later round. */
const SHORTLIST = 4;

/** Estimates this close are of mirror images, and differ only by the order of their sums. */
export function areAlike(first: number, second: number): boolean {
  return Math.abs(first - second) < 1e-9;
}

/** The outlook's `roundsLeft` are those after the plan. */
export function planOf(outlook: Outlook, entries: readonly Entry[]): Plan {
  write(outlook.board, entries);
  const expected = estimate(outlook);
  erase(outlook.board, entries);
  return { entries, expected, visits: 0, replies: undefined };
}

/** Inserts into a list that is kept best first and at most `most` long. */
function keepBest(plans: Plan[], plan: Plan, most: number): void {
  let place = plans.length;
  for (; place > 0 && (plans[place - 1] as Plan).expected < plan.expected; place--) {
    if (place < most) plans[place] = plans[place - 1] as Plan;
  }
  if (place < most) plans[place] = plan;
}

/**
 * The likeliest ways to write both dice, from the ways to write each alone. The two share no line, so
 * what they gain apart is close to what they gain together, and in the last round equal.
 */
function likeliestPairs(firsts: Plan[], seconds: Plan[]): Plan[] {
  const pairs: Plan[] = [];
  for (let i = 0; i < firsts.length; i++) {
    const first = firsts[i] as Plan;
    for (let j = firsts === seconds ? i + 1 : 0; j < seconds.length; j++) {
      const second = seconds[j] as Plan;
      const expected = first.expected + second.expected;
      if (pairs.length === SHORTLIST && expected <= (pairs[SHORTLIST - 1] as Plan).expected) break;
      const one = first.entries[0] as Entry;
      const other = second.entries[0] as Entry;
      if (!areApart(one, other) || pairs.some((pair) => areAlike(pair.expected, expected))) continue;
      keepBest(pairs, { entries: [one, other], expected, visits: 0, replies: undefined }, SHORTLIST);
    }
  }
  return pairs;
}

/** The plans for a round not yet rolled. Rolls share the plans that drop a die. */
export function repliesOf(outlook: Outlook): Replies {
  const cells = usefulCells(outlook.board);
  const pass = planOf(outlook, []);
  const singles = FACES.map((face) => {
    const plans: Plan[] = [];
    for (const { row, column } of cells)
      keepBest(plans, planOf(outlook, [{ face, row, column }]), cells.length);
    return plans;
  });
  return ROLLS.map(({ low, high }) => {
    const firsts = singles[low - 1] as Plan[];
    const seconds = singles[high - 1] as Plan[];
    const plans: Plan[] = [];
    for (const { entries } of likeliestPairs(firsts, seconds))
      keepBest(plans, planOf(outlook, entries), SHORTLIST);
    keepBest(plans, firsts[0] as Plan, SHORTLIST);
    if (low !== high) keepBest(plans, seconds[0] as Plan, SHORTLIST);
    keepBest(plans, pass, SHORTLIST);
    return plans;
  });
}

export function bestExpected(plans: readonly Plan[]): number {
  let best = 0;
  for (let i = 0; i < plans.length; i++) best = Math.max(best, (plans[i] as Plan).expected);
  return best;
}

/** The final score to expect before the roll, if each roll gets its best plan. */
export function meanExpected(replies: Replies): number {
  return ROLLS.reduce((sum, { ways }, roll) => sum + ways * bestExpected(replies[roll] as Plan[]), 0) / 36;
}
