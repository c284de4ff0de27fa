import { isWithin, type PinSet } from './pin-set';

/** The pins that a variant sets up. A leave is the pins that a ball left standing. */
export interface Rack {
  readonly pins: readonly number[];
  /** What they are all worth, and what that is counted in. */
  readonly worth: number;
  readonly unit: 'pin' | 'point';
  worthOf(pins: readonly number[]): number;
  /** What a ball given as a count tells of which pins stand, now that those are worth `left`. */
  leavesAfter(before: Leaves, left: number): Leaves;
  /** Whether a leave of this worth can only be one pin. */
  isSinglePin(left: number): boolean;
  isSplit(leave: readonly number[]): boolean;
  /** Whether any split has this first-ball count. */
  couldSplit(count: number): boolean;
}

/** The standing pins are all among those of one of these leaves; `undefined` while any could be standing. */
export type Leaves = readonly PinSet[] | undefined;

/** A pin that has fallen stays down until the rack is set again. */
export function canFollow(before: Leaves, leave: PinSet): boolean {
  return !before || before.some((earlier) => isWithin(leave, earlier));
}

/** The pins in order, or nothing unless each is one of `pins`, named once. */
export function readLeave(standing: unknown, pins: readonly number[]): number[] | undefined {
  const leave = Array.isArray(standing) && pins.filter((pin) => standing.includes(pin));
  return leave && leave.length === standing.length ? leave : undefined;
}
