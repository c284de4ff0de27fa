import type { Ball } from './ball';
import { fail } from './errors';
import { couldSplit, type Leave, readLeave } from './pins';
import { type Style, TEN_PIN } from './variants';

// Seen from the foul line, the pins stand in seven columns: 7 | 4 | 2,8 | 5 | 3,9 | 6 | 10.
const COLUMN = [0, 3, 2, 4, 1, 3, 5, 0, 2, 4, 6];

// Pairs side by side, by their left pin, and the pin just ahead of each. For 2-3 that is the head pin.
const AHEAD: Readonly<Record<number, number>> = { 2: 1, 4: 2, 5: 3, 7: 4, 8: 5, 9: 6 };

const FIVE_PIN_HEAD = 3;

/**
 * Whether the pins left standing by a first ball at ten pins are a split (USBC rule 2h).
 * @example
 * isSplit([7, 10]); // => true
 * isSplit([2, 8]); // => false
 */
export function isSplit(standing: readonly number[]): boolean {
  const leave: Leave = readLeave(standing, TEN_PIN) ?? fail('bad-roll', 'List pins from 1 to 10, each once');
  const stands = (pin: number): boolean => leave.includes(pin);
  const columns = leave.map((pin) => COLUMN[pin] as number);
  const gap = Math.max(...columns) - Math.min(...columns) >= new Set(columns).size;
  return (
    !stands(1) &&
    (gap || leave.some((pin) => pin in AHEAD && stands(pin + 1) && !stands(AHEAD[pin] as number)))
  );
}

/** Whether a ball left a split: by the pins it left, or else because it was marked as one. */
export function leftSplit({ roll, leave, attempt, pins }: Ball, style: Style): boolean {
  if (!leave) return typeof roll === 'object';
  return (
    attempt === 1 &&
    couldSplit(pins, style) &&
    (style.worths ? !leave.includes(FIVE_PIN_HEAD) : isSplit(leave))
  );
}
