import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { explainGrid, explainLine, renderGrid, scoreGrid } from './index';

const gridOf = (text) => text.split(' ').map((row) => [...row].map((face) => Number(face) || null));
const GRID = gridOf('111 2.1 35.');

test('the best grid scores 70', () => {
  expect(scoreGrid(gridOf('12345 23451 34512 45123 51234')).total).toBe(70);
});

test('a grid is explained and drawn by rows and columns', () => {
  expect(explainGrid(GRID)).toEqual({
    rows: GRID.map(explainLine),
    columns: gridOf('123 1.5 11.').map(explainLine),
  });
  expect(renderGrid(GRID)).toBe('1 1 1 | 3\n2 . 1 | 0\n3 5 . | 0\n------+---\n3 0 1 | 7');
});

test('what is not a grid is refused, with the place', () => {
  for (const junk of [...JUNK, 'abc']) refusal(() => scoreGrid(junk));
  expectRefusal(() => scoreGrid(gridOf('11 11')), 'bad-grid', 'A grid is a list of 3 to 7 rows', {
    details: { reason: 'not-a-grid' },
  });
  expectRefusal(() => scoreGrid('abc'), 'bad-grid', 'A grid is a list of 3 to 7 rows');
  for (const row of [[1, 1], null]) {
    expectRefusal(
      () => scoreGrid(GRID.with(1, row)),
      'bad-grid',
      'Row 2: Each row of this grid needs 3 cells',
      { row: 1, details: { reason: 'row-length', size: 3 } },
    );
  }
  expectRefusal(
    () => scoreGrid(gridOf('111 111 171')),
    'bad-die',
    'Row 3: Cell 2 must be 1 to 6 or null, not 7',
    { row: 2, cell: 1 },
  );
});
