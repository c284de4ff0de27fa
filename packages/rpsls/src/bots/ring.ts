import { type Variant, type Weapon, weaponsOf } from '../weapons';

const RING: readonly Weapon[] = ['rock', 'spock', 'paper', 'lizard', 'scissors'];

/**
 * The variant's weapons in a circle where each beats the one before. Turning the circle changes no
 * outcome, so "one step on from my last weapon" means the same whichever weapon that was.
 */
export function ringOf(variant: Variant): Weapon[] {
  return RING.filter((weapon) => weaponsOf(variant).includes(weapon));
}

/** A finished round, as places on the ring. */
export interface Throws {
  readonly opponent: number;
  readonly bot: number;
}

export function stepsBetween(from: number, to: number, size: number): number {
  return (to - from + size) % size;
}
