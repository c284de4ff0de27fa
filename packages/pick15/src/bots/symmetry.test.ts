import { expect, test } from 'vitest';
import { newGame } from '..';
import { Board } from './board';
import { positionsFrom } from './minimax.model';
import { keyOf } from './symmetry';

test('the 5,478 positions of classic are 765 up to symmetry', () => {
  const keys = positionsFrom(newGame()).map((game) => keyOf(new Board(game).marks));
  expect([keys.length, new Set(keys).size]).toEqual([5478, 765]);
});

test('the openings of free differ only in the kind of cell and the distance from 5', () => {
  const board = new Board(newGame({ variant: 'free' }));
  const kinds = new Map<number, string>();
  for (const move of board.moves()) {
    const key = board.after(move, () => keyOf(board.marks));
    const kind = `${move.cell === 4 ? 'centre' : move.cell % 2} ${Math.abs(move.number - 5)}`;
    expect(kinds.get(key) ?? kind).toBe(kind);
    kinds.set(key, kind);
  }
  expect(kinds.size).toBe(3 * 5);
});
