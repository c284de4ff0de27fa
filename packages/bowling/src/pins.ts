import { isWhole } from '@games/core';
import { fail } from './errors';
import type { Style } from './variants';

/** The pins left standing, by number, in ascending order. Five-pin numbers them from the left. */
export type Leave = readonly number[];

const TEN_PINS: Leave = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function fullRack({ worths }: Style): Leave {
  return TEN_PINS.slice(0, worths?.length);
}

export function worthOf(leave: Leave, { worths }: Style): number {
  return leave.reduce((sum, pin) => sum + (worths?.[pin - 1] ?? 1), 0);
}

/** Every leave that some ball could make of this one. */
export function leavesFrom(leave: Leave): Leave[] {
  return leave.reduce<Leave[]>((leaves, pin) => leaves.flatMap((kept) => [kept, [...kept, pin]]), [[]]);
}

/** The pins in order, or nothing unless each is a pin of the rack, named once. */
export function readLeave(pins: unknown, rack: Leave): Leave | undefined {
  if (!Array.isArray(pins)) return undefined;
  const leave = rack.filter((pin) => pins.includes(pin));
  return leave.length === pins.length ? leave : undefined;
}

// Seen from the foul line, the pins stand in seven columns: 7 | 4 | 2,8 | 5 | 3,9 | 6 | 10.
const COLUMN = [0, 3, 2, 4, 1, 3, 5, 0, 2, 4, 6];

// Pairs side by side, by their left pin, and the pin just ahead of each. For 2-3 that is the head pin.
const AHEAD: Readonly<Record<number, number>> = { 2: 1, 4: 2, 5: 3, 7: 4, 8: 5, 9: 6 };

/** USBC rule 2h. */
function isTenPinSplit(leave: Leave): boolean {
  const stands = (pin: number): boolean => leave.includes(pin);
  const columns = leave.map((pin) => COLUMN[pin] as number);
  const gap = Math.max(...columns) - Math.min(...columns) >= new Set(columns).size;
  return (
    !stands(1) &&
    (gap || leave.some((pin) => pin in AHEAD && stands(pin + 1) && !stands(AHEAD[pin] as number)))
  );
}

/** A five-pin split is the head pin and one of the threes. */
const FIVE_PIN_SPLIT = 8;

export function isSplitLeave(leave: Leave, style: Style): boolean {
  return style.worths
    ? !leave.includes(3) && couldSplit(style.rack - worthOf(leave, style), style)
    : isTenPinSplit(leave);
}

/** Whether any split has this count. */
export function couldSplit(pins: number, { worths }: Style): boolean {
  return worths ? pins === FIVE_PIN_SPLIT : isWhole(pins, 1, 8);
}

/**
 * Whether the pins left standing by a first ball at ten pins are a split (USBC rule 2h).
 * @example
 * isSplit([7, 10]); // => true
 * isSplit([2, 8]); // => false
 */
export function isSplit(standing: readonly number[]): boolean {
  return isTenPinSplit(
    readLeave(standing, TEN_PINS) ?? fail('bad-roll', 'List pins from 1 to 10, each once'),
  );
}
