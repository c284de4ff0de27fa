import { readOptions } from '@games/core';
import { opponent, type Player, playerAfter, readFirst } from './players';
import { type Marks, readNumbers, readTileList, readTiles, type Tiles } from './read-board';
import { refuseBoard } from './sentences';
import { type Line, makesFifteen, TILES, type Triple, winningLines } from './square';

/**
 * Three of the tiles that add up to 15: the first such triple in ascending order, or `undefined`.
 * @example
 * winningTriple([4, 9, 5, 6]); // => [4, 5, 6]
 * winningTriple([7, 8]); // => undefined
 */
export function winningTriple(tiles: readonly number[]): Triple | undefined {
  const sorted = readTileList(tiles).sort();
  return sorted
    .flatMap((a) => sorted.flatMap((b) => sorted.map((c): Triple => [a, b, c])))
    .find(([a, b, c]) => a < b && b < c && makesFifteen(a, b, c));
}

/** How a position stands. `winner` is `null` during play and on a draw. */
export interface Verdict {
  over: boolean;
  winner: Player | null;
  lines: Line[];
}

/** Refuses tiles that no game deals out. */
export function judgeTiles(tiles: Tiles, first: Player): Verdict {
  const lead = tiles[first].length - tiles[opponent(first)].length;
  if (lead !== 0 && lead !== 1) refuseBoard('uneven-tiles', { first });
  const linesOf = (player: Player): Line[] =>
    winningLines(TILES.map((tile) => (tiles[player].includes(tile) ? tile : null)));
  const taken = tiles.red.length + tiles.blue.length;
  const next = playerAfter(taken, first);
  if (linesOf(next).length) refuseBoard('taken-after-win', { winner: next });
  const last = opponent(next);
  const lines = linesOf(last);
  const winner = lines.length ? last : null;
  return { over: !!winner || taken === 9, winner, lines };
}

/**
 * Referees a `classic` position: the tiles each player holds, or a tic-tac-toe board on which X is red.
 * Unlike `checkWin`, it throws if no game reaches the position.
 * @example
 * judge({ red: [2, 5, 8], blue: [1, 3] }).winner; // => 'red'
 * judge(['O', 'O', 'O', 'X', 'X', null, 'X', null, null]).winner; // => 'blue'
 */
export function judge(position: Tiles | Marks, options?: { readonly first?: Player | undefined }): Verdict {
  const first = readFirst(readOptions(options, 'first').first);
  return judgeTiles(readTiles(position), first);
}

/**
 * The lines that add up to 15 on a `numerical` or `free` board: nine numbers or nulls, row by row. It names no
 * winner, since that is whoever wrote last. For X and O, see `checkWin`.
 * @example
 * judgeBoard([1, null, 6, null, null, 7, null, null, 2]).lines; // => [{ cells: [2, 5, 8], numbers: [6, 7, 2] }]
 */
export function judgeBoard(numbers: readonly (number | null)[]): Omit<Verdict, 'winner'> {
  const board = readNumbers(numbers);
  const lines = winningLines(board);
  return { over: lines.length > 0 || !board.includes(null), lines };
}
