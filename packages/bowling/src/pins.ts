import type { Style } from './variants';

/** The pins left standing, by number, in ascending order. Five-pin numbers them from the left. */
export type Leave = readonly number[];

export function fullRack({ worths }: Style): Leave {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].slice(0, worths?.length);
}

export function worthOf(leave: Leave, { worths }: Style): number {
  return leave.reduce((sum, pin) => sum + (worths?.[pin - 1] ?? 1), 0);
}

/** Every leave that some ball could make of this one. */
export function leavesFrom(leave: Leave): Leave[] {
  return leave.reduce<Leave[]>((leaves, pin) => leaves.flatMap((kept) => [kept, [...kept, pin]]), [[]]);
}

/** The pins in order, or nothing unless each is a pin of the rack, named once. */
export function readLeave(pins: unknown, style: Style): Leave | undefined {
  const leave = Array.isArray(pins) && fullRack(style).filter((pin) => pins.includes(pin));
  return leave && leave.length === pins.length ? leave : undefined;
}

/** Whether any split has this count. Five-pin's one split is the head pin and a three. */
export function couldSplit(pins: number, { worths }: Style): boolean {
  return worths ? pins === 8 : pins > 0 && pins < 9;
}
