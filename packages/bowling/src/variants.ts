import { oneOf, readOptions } from '@games/core';

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['ten-pin', 'current-frame', 'no-tap', 'candlepin', 'duckpin', 'five-pin']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze([
  'ten-pin',
  'current-frame',
  'no-tap',
  'candlepin',
  'duckpin',
  'five-pin',
] as const);

/**
 * One of `VARIANTS`.
 * @example
 * const variant: Variant = 'candlepin';
 */
export type Variant = (typeof VARIANTS)[number];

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
  readonly worths: readonly number[] | null;
  readonly balls: number;
  /** The least first ball that counts as a strike. */
  readonly strike: number;
  /** Whether a strike or spare earns the next balls. If not, it is scored from its own frame. */
  readonly bonuses: boolean;
  readonly fouls: boolean;
}

export const FRAMES = 10;

function style(changes?: Partial<Style>): Style {
  return { rack: 10, worths: null, balls: 2, strike: 10, bonuses: true, fouls: true, ...changes };
}

export const STYLES: Readonly<Record<Variant, Style>> = {
  'ten-pin': /* @__PURE__ */ style(),
  'current-frame': /* @__PURE__ */ style({ bonuses: false }),
  'no-tap': /* @__PURE__ */ style({ strike: 9 }),
  candlepin: /* @__PURE__ */ style({ balls: 3, fouls: false }),
  duckpin: /* @__PURE__ */ style({ balls: 3, fouls: false }),
  'five-pin': /* @__PURE__ */ style({
    balls: 3,
    fouls: false,
    rack: 15,
    strike: 15,
    worths: [2, 3, 5, 3, 2],
  }),
};

export function readVariant(variant: unknown): Variant {
  return oneOf(variant, VARIANTS, 'The variant');
}

export function styleOf(options: unknown, ...otherOptions: string[]): Style {
  return STYLES[readVariant(readOptions(options, 'variant', ...otherOptions).variant)];
}
