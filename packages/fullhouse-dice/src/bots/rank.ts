import { isWhole, readOptions } from '@games/core';
import { type Game, status } from '../game';
import type { Move } from '../round';
import { refusePlay } from '../sentences';
import { type Choices, choicesOf, type Ending, rateMoves } from './choices';
import { areAlike, type Plan, planOf } from './plans';
import { search } from './search';

const DEFAULT_EFFORT = 100;

/** The search keeps its whole tree, some 20 kB for each unit of effort. */
const MOST_EFFORT = 10_000;

/** The options of `rankMoves`. */
export interface RankOptions {
  /** The most positions to search for a move, from 0 to 10,000; the default is 100. */
  readonly effort?: number | undefined;
}

/** A legal move, and where it leads. */
export interface RankedMove {
  move: Move;
  /** The final score to expect with expert play from then on: an estimate, but exact in the last round. */
  expected: number;
}

export function readEffort(given: unknown = DEFAULT_EFFORT): number {
  if (isWhole(given, 0, MOST_EFFORT)) return given;
  refusePlay('not-an-effort', { most: MOST_EFFORT, given }, { path: ['effort'] });
}

export function rankChoices(choices: Choices, effort: number): RankedMove[] {
  const rated = choices.endings
    .map((ending) => ({ ending, plan: planOf(choices.outlook, ending.entries) }))
    .sort((a, b) => b.plan.expected - a.plan.expected);
  // Mirror images share a plan, so they are searched once and tie exactly.
  const distinct: Plan[] = [];
  const plans = new Map<Ending, Plan>();
  for (const { ending, plan } of rated) {
    if (!areAlike(plan.expected, distinct.at(-1)?.expected ?? -1)) distinct.push(plan);
    plans.set(ending, distinct.at(-1) as Plan);
  }
  search(choices.outlook, distinct, effort);
  return rateMoves(choices, (ending) => (plans.get(ending) as Plan).expected);
}

/**
 * Every legal placement and the pass, best first, with the final score each is expected to reach.
 * Equals keep the order of `legalMoves`. With no dice to place, the list is empty.
 * @example
 * const game = play(newGame(), { type: 'roll', dice: [3, 4] });
 * rankMoves(game).at(-1)?.move; // => { type: 'pass' }
 */
export function rankMoves(game: Game, options?: RankOptions): RankedMove[] {
  const effort = readEffort(readOptions(options, 'effort').effort);
  return status(game).phase === 'place' ? rankChoices(choicesOf(game), effort) : [];
}
