import { FACES } from '../dice';
import { pointsOf } from '../points';

export const EMPTY_LINE = 0;

/** Order does not matter in a line, so each collection of dice gets a number: the fewest dice first. */
export interface LineTable {
  readonly size: number;
  /** The lines numbered below this still have an empty cell. */
  readonly unfinished: number;
  readonly points: Uint8Array;
  /** At `6 * line + face - 1`: the line with one more, or one less, of that face. */
  readonly more: Uint16Array;
  readonly less: Uint16Array;
  /** The line with each die turned over, 1 for 6 and so on, which changes no score. */
  readonly turned: Uint16Array;
}

export function lineTable(size: number): LineTable {
  const lines: number[][] = [[]];
  for (const line of lines) {
    if (line.length < size) lines.push(...FACES.slice((line.at(-1) ?? 1) - 1).map((face) => [...line, face]));
  }
  const numbers = new Map(lines.map((line, number) => [line.join(''), number]));
  const numberOf = (faces: number[]): number => numbers.get(faces.sort().join('')) as number;
  const unfinished = lines.findIndex((line) => line.length === size);
  const more = Uint16Array.from(
    lines.slice(0, unfinished).flatMap((line) => FACES.map((face) => numberOf([...line, face]))),
  );
  const less = new Uint16Array(6 * lines.length);
  for (const [at, longer] of more.entries()) less[6 * longer + (at % 6)] = Math.floor(at / 6);
  return {
    size,
    unfinished,
    points: Uint8Array.from(lines, pointsOf),
    more,
    less,
    turned: Uint16Array.from(lines, (line) => numberOf(line.map((face) => 7 - face))),
  };
}
