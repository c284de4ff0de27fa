// What a column holds in the first rows.
import { numberIn } from '../cells';
import { MOST_FOR_A_BALL } from '../layouts/game';
import type { Header } from './header';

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
