import { printable } from '@games/core';
import { type WriteOptions, withMisses } from '../notation/marks';
import { FRAMES } from '../rules/frame';
import type { Frame } from './scorecard';

export interface SheetRow {
  readonly name?: string;
  readonly frames: readonly Frame[];
}

export function drawSheet(rows: readonly SheetRow[], options?: WriteOptions): string {
  const bowlers = rows.map(({ name, frames }) => ({
    name,
    marks: frames.map(({ marks, splits, boxes }) =>
      withMisses(marks.map((mark, ball) => (splits[ball] ? `(${mark})` : mark)).join(' '), options).padEnd(
        2 * boxes - 1,
      ),
    ),
    totals: frames.map(({ runningTotal }) => `${runningTotal ?? ''}`),
  }));
  const widths = Array.from({ length: FRAMES }, (_, i) =>
    Math.max(...bowlers.map(({ marks }) => (marks[i] as string).length)),
  );
  const row = (edge: string, cell: (width: number, i: number) => unknown): string =>
    edge + widths.map(cell).join(edge) + edge;
  const rule = row('+', (width) => '-'.repeat(width + 2));
  return [
    row(' ', (width, i) => `${i + 1}`.padStart((width + 3) / 2).padEnd(width + 2)).trimEnd(),
    ...bowlers.flatMap(({ name, marks, totals }) => [
      // A name has a line to itself, so that wide letters and emoji cannot push the boxes out of line.
      ...(name ? [printable(name)] : []),
      rule,
      row('|', (width, i) => ` ${marks[i]?.padEnd(width)} `),
      row('|', (width, i) => ` ${totals[i]?.padStart(width)} `),
      rule,
    ]),
  ].join('\n');
}
