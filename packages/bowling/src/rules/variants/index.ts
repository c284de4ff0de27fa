import { oneOf, readOptions } from '@games/core';
import { CANDLEPIN } from './candlepin';
import { CURRENT_FRAME } from './current-frame';
import { DUCKPIN } from './duckpin';
import { FIVE_PIN } from './five-pin';
import { NO_TAP } from './no-tap';
import { TEN_PIN } from './ten-pin';
import type { VariantRules } from './variant';

/** One of `VARIANTS`. */
export type Variant = 'ten-pin' | 'current-frame' | 'no-tap' | 'candlepin' | 'duckpin' | 'five-pin';

/** The options of every function that reads rolls. */
export interface ScoreOptions {
  readonly variant?: Variant;
}

export const RULES: Readonly<Record<Variant, VariantRules>> = {
  'ten-pin': TEN_PIN,
  'current-frame': CURRENT_FRAME,
  'no-tap': NO_TAP,
  candlepin: CANDLEPIN,
  duckpin: DUCKPIN,
  'five-pin': FIVE_PIN,
};

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['ten-pin', 'current-frame', 'no-tap', 'candlepin', 'duckpin', 'five-pin']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.keys(RULES) as Variant[]);

export function readVariant(variant: unknown): Variant {
  return oneOf(variant, VARIANTS, 'The variant');
}

export function rulesOf(options: unknown, ...otherOptions: string[]): VariantRules {
  if (options === undefined) return TEN_PIN;
  return RULES[readVariant(readOptions(options, 'variant', ...otherOptions).variant)];
}
