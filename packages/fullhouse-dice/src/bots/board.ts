import type { Grid } from '../points';
import type { Cell } from '../round';
import { allColumns, has, toggled } from './columns';
import { EMPTY_LINE, type LineTable } from './lines';

/** A grid in the form that a search can change and change back quickly. */
export interface Board {
  readonly table: LineTable;
  /** The rows, then the columns, by their numbers in the table. */
  readonly lines: Uint16Array;
  /** For each row, the `Columns` of its empty cells. */
  readonly empty: Uint8Array;
}

/** A die in a cell. */
export interface Entry extends Cell {
  readonly face: number;
}

export function boardOf(table: LineTable, grid: Grid = []): Board {
  const { size } = table;
  const board = {
    table,
    lines: new Uint16Array(2 * size),
    empty: new Uint8Array(size).fill(allColumns(size)),
  };
  for (const [row, line] of grid.entries()) {
    for (const [column, face] of line.entries()) if (face) write(board, [{ face, row, column }]);
  }
  return board;
}

function change({ table, lines, empty }: Board, entries: readonly Entry[], next: Uint16Array): void {
  for (let i = 0; i < entries.length; i++) {
    const { face, row, column } = entries[i] as Entry;
    lines[row] = next[6 * (lines[row] as number) + face - 1] as number;
    lines[table.size + column] = next[6 * (lines[table.size + column] as number) + face - 1] as number;
    empty[row] = toggled(empty[row] as number, column);
  }
}

export function write(board: Board, entries: readonly Entry[]): void {
  change(board, entries, board.table.more);
}

export function erase(board: Board, entries: readonly Entry[]): void {
  change(board, entries, board.table.less);
}

export function totalOf({ table, lines }: Board): number {
  let total = 0;
  for (let i = 0; i < lines.length; i++) total += table.points[lines[i] as number] as number;
  return total;
}

/** The empty cells worth trying. Untouched rows are all alike, so two dice need only two; so too columns. */
export function usefulCells({ table: { size }, lines, empty }: Board): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0, rows = 0; row < size; row++) {
    if (lines[row] === EMPTY_LINE && ++rows > 2) continue;
    for (let column = 0, columns = 0; column < size; column++) {
      if (lines[size + column] === EMPTY_LINE && ++columns > 2) continue;
      if (has(empty[row] as number, column)) cells.push({ row, column });
    }
  }
  return cells;
}
