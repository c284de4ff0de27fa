// The pins that a variant sets up. A leave is the pins that a ball left standing.
import { isFivePinSplit, isTenPinSplit } from './splits';

/** Some pins, with a bit for each number, since five-pin compares several sets for every ball. */
type PinSet = number;

/** The standing pins are all among those of one of these leaves; `undefined` while any could be standing. */
export type Leaves = readonly PinSet[] | undefined;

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

export function pinSet(pins: readonly number[]): PinSet {
  return pins.reduce((set, pin) => set | (1 << pin), 0);
}

/** In ascending order. */
export function pinsIn(set: PinSet): number[] {
  return TEN_PINS.pins.filter((pin) => set & (1 << pin));
}

/** A pin that has fallen stays down until the rack is set again. */
export function canFollow(before: Leaves, leave: PinSet): boolean {
  return !before || before.some((earlier) => (leave & earlier) === leave);
}

export const TEN_PINS: Rack = {
  pins: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  worth: 10,
  unit: 'pin',
  worthOf: (pins) => pins.length,
  // Pins are all worth the same, so a count does not tell which fell.
  leavesAfter: (before) => before,
  isSinglePin: (left) => left === 1,
  isSplit: isTenPinSplit,
  // The head pin is down and at least two stand.
  couldSplit: (count) => count >= 1 && count <= 8,
};

/** Five-pin's pins are numbered from the left. */
const WORTHS = [2, 3, 5, 3, 2];

function worthInPoints(pins: readonly number[]): number {
  return pins.reduce((sum, pin) => sum + (WORTHS[pin - 1] as number), 0);
}

/** Its 32 leaves, by what they are worth. None is worth 1 or 14. */
function leavesByWorth(): PinSet[][] {
  const leaves = Array.from({ length: 32 }, (_, i) => i << 1);
  return Array.from({ length: 16 }, (_, worth) =>
    leaves.filter((set) => worthInPoints(pinsIn(set)) === worth),
  );
}

const LEAVES_BY_WORTH = /* @__PURE__ */ leavesByWorth();

export const FIVE_PINS: Rack = {
  pins: [1, 2, 3, 4, 5],
  worth: 15,
  unit: 'point',
  worthOf: worthInPoints,
  // A count must be one that the standing pins can give: after a 13, only 0 or 2.
  leavesAfter: (before, left) => LEAVES_BY_WORTH[left]?.filter((leave) => canFollow(before, leave)),
  // A 5 could be two pins.
  isSinglePin: (left) => left === 2 || left === 3,
  isSplit: isFivePinSplit,
  // The head pin and one three.
  couldSplit: (count) => count === 8,
};
