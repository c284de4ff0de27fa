import { log } from './arithmetic';
import { erase, write } from './board';
import type { Outlook } from './estimate';
import { bestExpected, meanExpected, type Plan, repliesOf } from './plans';

/** How far, in points, a plan may trail the best and still deserve a first look. */
const DOUBT = 0.7;

/** The plans that could still turn out best. Doubt fades as a plan is searched. */
function contenders(plans: readonly Plan[]): Plan[] {
  const best = bestExpected(plans);
  return plans.filter(({ expected, visits }) => expected + DOUBT / (1 + 2 * log(1 + visits)) >= best);
}

function leastVisited(plans: readonly Plan[]): Plan {
  return plans.reduce((least, plan) => (plan.visits < least.visits ? plan : least));
}

/** Grows the tree under a plan by one position, taking the rolls in turn, and backs up what it finds. */
function visit(outlook: Outlook, plan: Plan): void {
  plan.visits++;
  if (outlook.roundsLeft === 0) return;
  const next = { model: outlook.model, board: outlook.board, roundsLeft: outlook.roundsLeft - 1 };
  write(outlook.board, plan.entries);
  if (plan.replies) {
    const plans = plan.replies[(plan.visits - 2) % plan.replies.length] as Plan[];
    visit(next, leastVisited(contenders(plans)));
  } else plan.replies = repliesOf(next);
  erase(outlook.board, plan.entries);
  plan.expected = meanExpected(plan.replies);
}

/**
 * Sharpens the plans' `expected` by best-first expectimax. It averages over every roll instead of
 * sampling, so it needs no chance. Give the plans best first.
 */
export function search(outlook: Outlook, plans: readonly Plan[], effort: number): void {
  for (let spent = 0; spent < effort; spent++) {
    const open = contenders(plans);
    const plan = leastVisited(open);
    // One look at a plan with no rival is for the sake of its figure. In the last round it is exact.
    if (open.length === 1 && plan.visits > 0) return;
    visit(outlook, plan);
  }
}
