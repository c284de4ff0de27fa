// Who has won an app's own tic-tac-toe board, however it came about.
import { readOptions } from '@games/core';
import { refuseMarks } from './sentences';
import { LINES, type Triple } from './square';

/** Nine cells, row by row, or three rows of three. */
export type Board<Cell> = readonly (Cell | readonly Cell[])[];

/** What `checkWin` finds. */
export interface WinCheck<Mark> {
  /** Whether someone has won or the board is full. */
  over: boolean;
  /** The mark as the board spells it; `null` during play and on a draw. */
  winner: Mark | null;
  /** The cells of each winning line, from 0 to 8, row by row. */
  lines: Triple[];
}

const BLANKS = [null, undefined, '', ' '] as const;

/** The owner of an empty cell. The players are 0 and 1. */
const NOBODY = -1;

function isListOf(length: number, given: unknown): given is unknown[] {
  return Array.isArray(given) && given.length === length;
}

function cellsOf(board: unknown): unknown[] {
  if (isListOf(9, board)) return [...board];
  if (!isListOf(3, board)) refuseMarks('not-cells-or-rows', {});
  return [...board].flatMap((row, i) =>
    isListOf(3, row) ? [...row] : refuseMarks('not-cells-or-rows', {}, { path: [i] }),
  );
}

function ownersByLetter(cells: readonly unknown[], isInRows: boolean): number[] {
  return cells.map((given, cell) => {
    if (given === 'X' || given === 'x') return 0;
    if (given === 'O' || given === 'o') return 1;
    if (BLANKS.some((blank) => blank === given)) return NOBODY;
    const path = isInRows ? [Math.floor(cell / 3), cell % 3] : [cell];
    return refuseMarks('unknown-mark', { what: `Cell ${cell}`, given }, { cell, path });
  });
}

function ownersByMark(cells: readonly unknown[], marks: unknown): number[] {
  // A winner of null would mean that nobody has won.
  if (!isListOf(2, marks) || ![...marks].every((mark, i) => mark != null && marks.indexOf(mark) === i))
    refuseMarks('not-two-marks', {}, { path: ['marks'] });
  return cells.map((given) => marks.indexOf(given));
}

/**
 * Who has three in a row. The marks are X and O in either case, and `null`, `undefined`, `''` and `' '` are empty.
 * With `marks`, those two are the players and every other value is empty. It does not ask whose turn it was, and
 * throws if both have a line.
 * @example
 * checkWin(['X', 'X', 'X', null, '', 'O', ' ', undefined, null]); // => { over: true, winner: 'X', lines: [[0, 1, 2]] }
 * checkWin([[0, 0, 0], [2, 2, 2], [1, 1, 0]], { marks: [1, 2] }).winner; // => 2
 */
export function checkWin<const Marks extends readonly unknown[]>(
  board: Board<Marks[number] | string | number | boolean | null | undefined>,
  options: { readonly marks: Marks },
): WinCheck<Marks[number]>;
export function checkWin<Cell extends string | null | undefined>(
  board: Board<Cell>,
  options?: { readonly marks?: undefined },
): WinCheck<Exclude<Cell, (typeof BLANKS)[number]>>;
export function checkWin(board: Board<unknown>, options?: object): WinCheck<unknown> {
  const { marks } = readOptions(options, 'marks');
  const cells = cellsOf(board);
  const owners = marks === undefined ? ownersByLetter(cells, board.length === 3) : ownersByMark(cells, marks);
  const linesOf = (player: number): Triple[] =>
    LINES.filter((line) => line.every((cell) => owners[cell] === player));
  if (linesOf(0).length && linesOf(1).length) refuseMarks('two-winners', {});
  const lines = [...linesOf(0), ...linesOf(1)].map(([a, b, c]): Triple => [a, b, c]);
  const [line] = lines;
  return { over: !!line || !owners.includes(NOBODY), winner: line ? cells[line[0]] : null, lines };
}
