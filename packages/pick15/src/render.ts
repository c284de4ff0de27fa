import { type Game, type Status, status } from './game';
import { opponent } from './players';
import type { Cell } from './position';
import { readCells } from './read-board';

const NAMES = { red: 'Red', blue: 'Blue' };

function drawBoard(board: readonly Cell[]): string {
  const cells = board.map(({ number, owner }) => `${owner ? NAMES[owner][0] : ' '}${number ?? '.'}`);
  return [0, 3, 6].map((start) => ` ${cells.slice(start, start + 3).join(' | ')}`).join('\n----+----+----\n');
}

/**
 * The board of `status` as five lines of text. `R` or `B` marks an owner, and a dot an empty cell.
 * @example
 * renderBoard(status(play(newGame(), 5)).board).split('\n')[2]; // => '  9 | R5 |  1'
 */
export function renderBoard(board: readonly Readonly<Cell>[]): string {
  return drawBoard(readCells(board));
}

function verdictOf({ toMove, winner, lines, resigned }: Status): string {
  if (toMove) return `${NAMES[toMove]} to move`;
  if (!winner) return 'A draw';
  const sums = lines.map(({ numbers }) => `${numbers.join(' + ')} = 15`).join(' and ');
  return `${NAMES[winner]} wins: ${resigned.length ? `${opponent(winner)} resigned` : sums}`;
}

/**
 * The game as text for a chat or a terminal: the board, and whose turn it is or the result.
 * @example
 * render([2, 9, 7, 5, 6].reduce(play, newGame())).split('\n').at(-1); // => 'Red wins: 2 + 7 + 6 = 15'
 */
export function render(game: Game): string {
  const now = status(game);
  return `${drawBoard(now.board)}\n\n${verdictOf(now)}`;
}
