const HEAD_PIN = 1;

/** From left to right, as the bowler sees them. */
const COLUMNS = [[7], [4], [2, 8], [5], [3, 9], [6], [10]];

/** Two pins side by side, and the pin just ahead of them. For the 2 and 3 that is the head pin. */
const PAIRS: readonly (readonly [left: number, right: number, ahead: number])[] = [
  [4, 5, 2],
  [5, 6, 3],
  [7, 8, 4],
  [8, 9, 5],
  [9, 10, 6],
  [2, 3, HEAD_PIN],
];

/** USBC rule 2h: the head pin is down, and so is a pin between two that stand, or just ahead of them. */
export function isTenPinSplit(leave: readonly number[]): boolean {
  const stands = (pin: number): boolean => leave.includes(pin);
  const held = COLUMNS.map((column) => column.some(stands));
  const downBetween = held.slice(held.indexOf(true), held.lastIndexOf(true)).includes(false);
  const downAhead = PAIRS.some(([left, right, ahead]) => stands(left) && stands(right) && !stands(ahead));
  return !stands(HEAD_PIN) && (downBetween || downAhead);
}

/** Five-pin's head pin is the third from the left. */
export function isFivePinSplit(leave: readonly number[]): boolean {
  return !leave.includes(3);
}
