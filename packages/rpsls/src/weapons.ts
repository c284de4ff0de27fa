import { oneOf } from '@games/core';

/**
 * The five weapons. The `classic` variant has the first three.
 * @example
 * WEAPONS; // => ['rock', 'paper', 'scissors', 'lizard', 'spock']
 */
export const WEAPONS = /* @__PURE__ */ Object.freeze([
  'rock',
  'paper',
  'scissors',
  'lizard',
  'spock',
] as const);

/** One of `WEAPONS`. */
export type Weapon = (typeof WEAPONS)[number];

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['rpsls', 'classic']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze(['rpsls', 'classic'] as const);

/** `rpsls` has five weapons; `classic` has rock, paper and scissors. */
export type Variant = (typeof VARIANTS)[number];

export function readVariant(variant: unknown): Variant {
  return oneOf(variant, VARIANTS, 'The variant', 'variant');
}

export function weaponsOf(variant: Variant): Weapon[] {
  return WEAPONS.slice(0, variant === 'classic' ? 3 : 5);
}
