// A game that may be known only by its score.
import { type Fields, isFields } from '@games/core';
import { isComplete, type Line } from '../rules/line';
import { perfectGame, totalOf } from '../rules/total';
import type { Variant, VariantRules } from '../rules/variants';
import { BOWLED_FIELDS, type Reading, readBowled, rulesFor } from './bowled';
import { checkFigure } from './figures';
import { refuseFigure } from './refusals';
import type { Rolls } from './rolls';

/**
 * A finished game that is known by its score. Any `rolls` beside it must give that score.
 * @example
 * stats([{ score: 178 } satisfies FinalScore]).highGame; // => 178
 */
export interface FinalScore {
  readonly score: number;
  readonly rolls?: Rolls | null | undefined;
  readonly variant?: Variant | undefined;
}

export interface BowledGame {
  /** The points so far. */
  readonly score: number;
  readonly over: boolean;
  readonly line?: Line;
  /** Nothing for a bare score, which suits any variant. */
  readonly rules?: VariantRules | undefined;
}

const GAME_FIELDS = /* @__PURE__ */ BOWLED_FIELDS.concat('score');

function readScore({ score }: Fields, rules: VariantRules): number {
  return checkFigure(score, 'A score', perfectGame(rules), 0, 'score');
}

/** A game given by its rolls, by its score, or by both. */
export function readGame(given: unknown, reading: Reading): BowledGame {
  if (isFields(given) && (given.rolls ?? null) === null) {
    const own = rulesFor(given, reading.rules, GAME_FIELDS);
    return { score: readScore(given, own), over: true, rules: given.variant ? own : undefined };
  }
  const line = readBowled(given, reading, GAME_FIELDS);
  const game = { score: totalOf(line), over: isComplete(line), line, rules: line.rules };
  const stated =
    isFields(given) && (given.score ?? null) !== null ? readScore(given, line.rules) : game.score;
  if (stated === game.score) return game;
  // An empty list of rolls says nothing against a score.
  if (!line.frames.length) return { score: stated, over: true, rules: line.rules };
  refuseFigure('other-score', { stated, score: game.score }, { path: ['score'] });
}
