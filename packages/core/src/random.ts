import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { refuseChance } from './sentences';

/** A source of chance: like `Math.random`, it returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

export function seedText(seed: unknown): string {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) refuseChance('not-a-seed', { given: seed });
  return `${seed}`;
}

/**
 * A source of chance that gives the same numbers for the same seed, on every runtime and in every
 * release. `7` and `'7'` are the same seed. It is not for secrets, and neighbouring seeds are slightly
 * correlated: for independent games, draw them all from one source.
 * @example
 * seededRandom('monday')() === seededRandom('monday')(); // => true
 */
export function seededRandom(seed: number | string): Random {
  // 32-bit FNV-1a over code points.
  let hash = 0x811c9dc5;
  for (const character of seedText(seed))
    hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x1000193);
  const generator = xoroshiro128plus(hash);
  // Without a jump, neighbouring seeds open with nearly the same numbers.
  generator.jump();
  return () => uniformFloat32(generator);
}

/** The `random` option of whatever draws later, so that a bad one is refused at once. */
export function readRandom(random: unknown): Random {
  if (typeof random !== 'function') refuseChance('not-a-function', { given: random }, { path: ['random'] });
  return random as Random;
}

/** One draw, checked, since `random` is the caller's own function. */
export function draw(random: Random): number {
  const value: unknown = typeof random === 'function' && random();
  return typeof value === 'number' && value >= 0 && value < 1 ? value : refuseChance('not-random', {});
}

export function pickOne<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(draw(random) * items.length)] as Item;
}
