// What a column holds in the first rows.
import { numberIn } from '../cells';
import { MOST_FOR_A_BALL } from '../layouts/game';
import type { Header } from './header';

const MOST_FOR_A_FRAME = 45;

export function cellsIn({ sample }: Header, column: number | undefined): string[] {
  return sample.flatMap(({ cells }) => cells[column ?? -1] || []);
}

export function numbersIn(header: Header, column: number | undefined): number[] {
  return cellsIn(header, column).flatMap((cell) => numberIn(cell) ?? []);
}

/** Whether most of its numbers are too small for scores, as games' numbers and points won are. */
export function holdsSmallNumbers(header: Header, column: number): boolean {
  const numbers = numbersIn(header, column).filter(Boolean);
  return numbers.filter((number) => number <= MOST_FOR_A_BALL).length > numbers.length / 2;
}

export function holdsScores(header: Header, column: number): boolean {
  return numbersIn(header, column).length > 0 && !holdsSmallNumbers(header, column);
}

/** Whether it adds up other scores, as a total of several bowlers or one with handicap does. */
export function addsUpScores(header: Header, column: number): boolean {
  const parts = [...header.cells.keys()].filter((other) => other !== column && holdsScores(header, other));
  // A game's score adds up its frames.
  const areFrames = parts.every((part) => Math.max(...numbersIn(header, part)) <= MOST_FOR_A_FRAME);
  if (parts.length < 2 || areFrames) return false;
  return header.sample.every(
    ({ cells }) =>
      parts.reduce((sum, part) => sum + (numberIn(cells[part]) ?? 0), 0) === (numberIn(cells[column]) ?? 0),
  );
}
