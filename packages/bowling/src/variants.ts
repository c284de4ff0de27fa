import { oneOf, readOptions } from '@games/core';

/**
 * One of `VARIANTS`.
 * @example
 * const variant: Variant = 'candlepin';
 */
export type Variant = 'ten-pin' | 'current-frame' | 'no-tap' | 'candlepin' | 'duckpin' | 'five-pin';

/**
 * The options of every function that reads rolls.
 * @example
 * const options: ScoreOptions = { variant: 'five-pin' };
 */
export interface ScoreOptions {
  readonly variant?: Variant;
}

/** All that the scorer knows of a variant. */
export interface Style {
  /** What a full rack is worth. */
  readonly rack: number;
  /** What each pin is worth, where they differ. */
  readonly worths?: readonly number[];
  readonly balls: number;
  /** The least first ball that counts as a strike. */
  readonly strike: number;
  /** Whether a strike or spare earns the next balls. If not, it is scored from its own frame. */
  readonly bonuses: boolean;
}

export const FRAMES = 10;

export const TEN_PIN: Style = { rack: 10, balls: 2, strike: 10, bonuses: true };

export const STYLES: Readonly<Record<Variant, Style>> = {
  'ten-pin': TEN_PIN,
  'current-frame': { ...TEN_PIN, bonuses: false },
  'no-tap': { ...TEN_PIN, strike: 9 },
  candlepin: { ...TEN_PIN, balls: 3 },
  duckpin: { ...TEN_PIN, balls: 3 },
  'five-pin': { ...TEN_PIN, balls: 3, rack: 15, strike: 15, worths: [2, 3, 5, 3, 2] },
};

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['ten-pin', 'current-frame', 'no-tap', 'candlepin', 'duckpin', 'five-pin']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.keys(STYLES) as Variant[]);

export function readVariant(variant: unknown): Variant {
  return oneOf(variant, Object.keys(STYLES) as Variant[], 'The variant');
}

export function styleOf(options: unknown, ...otherOptions: string[]): Style {
  if (options === undefined) return TEN_PIN;
  return STYLES[readVariant(readOptions(options, 'variant', ...otherOptions).variant)];
}
