import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { status } from '..';
import { randomTurn, SIZES } from '../testing/games';
import { boardOf, erase, totalOf, usefulCells, write } from './board';
import { lineTable } from './lines';

describe.each(SIZES)('size %i', (size) => {
  const table = lineTable(size);

  test('a board scores as its grid does, and erasing undoes writing', () => {
    const holds = fc.property(randomTurn(size), fc.integer({ min: 1, max: 6 }), (game, face) => {
      const { grid, score } = status(game);
      const board = boardOf(table, grid);
      expect(totalOf(board)).toBe(score.total);
      for (const cell of usefulCells(board)) {
        expect(grid[cell.row]?.[cell.column]).toBeNull();
        write(board, [{ face, ...cell }]);
        erase(board, [{ face, ...cell }]);
      }
      expect(board.lines).toEqual(boardOf(table, grid).lines);
      expect(board.empty).toEqual(boardOf(table, grid).empty);
    });
    fc.assert(holds);
  });
});
