import type { Cell } from './game';
import { checkBoard, checkNumber } from './judge';

function renderCell(cell: Readonly<Cell>): string {
  if (cell?.number !== null) checkNumber(cell?.number);
  return `${cell.owner === 'red' ? 'R' : cell.owner === 'blue' ? 'B' : ' '}${cell.number ?? '.'}`;
}

/**
 * The board of `status` as five lines of text. `R` or `B` marks an owner, and a dot an empty cell.
 * @example
 * renderBoard(status(play(newGame(), 5)).board).split('\n')[2]; // => '  9 | R5 |  1'
 */
export function renderBoard(board: readonly Readonly<Cell>[]): string {
  checkBoard(board);
  const cells = Array.from(board, renderCell);
  return [0, 3, 6].map((start) => ` ${cells.slice(start, start + 3).join(' | ')}`).join('\n----+----+----\n');
}
