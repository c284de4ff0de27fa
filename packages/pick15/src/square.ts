// Not frozen, unlike the public copy: frozen arrays are slow to read.
export const TILES: readonly number[] = [2, 7, 6, 9, 5, 1, 4, 3, 8];

/**
 * The tiles of the `classic` board, row by row. Every row, column and diagonal adds up to 15.
 * @example
 * MAGIC_SQUARE[4]; // => 5
 */
export const MAGIC_SQUARE: readonly number[] = /* @__PURE__ */ Object.freeze([...TILES]);

/** The move that claims a tile. */
export function claimOf(tile: number): { cell: number; number: number } {
  return { cell: TILES.indexOf(tile), number: tile };
}

// An interface, which Immer does not take for a list that can be changed.
/** Three cells, or three numbers. */
export interface Triple extends Readonly<[number, number, number]> {}

/** The cells of the rows, columns and diagonals. */
export const LINES: readonly Triple[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** A winning line: its cells in ascending order, and the numbers in them. */
export interface Line {
  cells: Triple;
  numbers: Triple;
}

export const NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Nine numbers, row by row, with `null` for a cell that does not count. */
export type Numbers = readonly (number | null)[];

export function makesFifteen(a: number, b: number, c: number): boolean {
  return a + b + c === 15;
}

/** A line wins when it is full and makes fifteen. */
function wins(board: Numbers, line: Triple): boolean {
  const a = board[line[0]];
  const b = board[line[1]];
  const c = board[line[2]];
  return !!a && !!b && !!c && makesFifteen(a, b, c);
}

const LINES_THROUGH = /* @__PURE__ */ TILES.map((_, cell) => LINES.filter((line) => line.includes(cell)));

export function completesLine(board: Numbers, cell: number): boolean {
  return (LINES_THROUGH[cell] as Triple[]).some((line) => wins(board, line));
}

export function winningLines(board: Numbers): Line[] {
  return LINES.filter((line) => wins(board, line)).map(
    ([a, b, c]) => ({ cells: [a, b, c], numbers: [board[a], board[b], board[c]] }) as Line,
  );
}
