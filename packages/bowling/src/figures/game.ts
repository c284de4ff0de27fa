import { isFields } from '@games/core';
import { type Line, readLine } from '../rules/line';
import { perfectGame, totalOf } from '../rules/total';
import { isOver } from '../rules/turn';
import type { VariantRules } from '../rules/variants/variant';
import { checkFigure } from './figure';

/**
 * A finished game that is known only by its score.
 * @example
 * stats([{ score: 178 } satisfies FinalScore]).highGame; // => 178
 */
export interface FinalScore {
  readonly score: number;
}

export interface BowledGame {
  /** The points so far. */
  readonly score: number;
  readonly over: boolean;
  readonly line?: Line;
}

/** A game given by its rolls or as a `FinalScore`. */
export function readGame(given: unknown, rules: VariantRules): BowledGame {
  if (isFields(given)) return { score: checkFigure(given.score, 'A score', perfectGame(rules)), over: true };
  const line = readLine(given, rules);
  return { score: totalOf(line), over: isOver(line), line };
}
