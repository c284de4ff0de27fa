import { refusalOf } from '@games/core';
import { expectRefusal, JUNK, refusal, spoil } from '@games/core/testing';
import { expect, test } from 'vitest';
import { checkWin } from './index';

const BOARDS = Array.from({ length: 3 ** 9 }, (_, code) =>
  [...code.toString(3).padStart(9, '0')].map((digit) => '.XO'[digit]),
);
const inRows = (cells) => [cells.slice(0, 3), cells.slice(3, 6), cells.slice(6)];
const board = (text) => [...text].map((mark) => (mark === '.' ? null : mark));

/** Walks from every cell in every direction, with no table of lines. */
function model(cells) {
  const rows = inRows(cells);
  const lines = [];
  for (const [cell, mark] of cells.entries()) {
    for (const [down, across] of [
      [0, 1],
      [1, -1],
      [1, 0],
      [1, 1],
    ]) {
      const walk = [0, 1, 2].map((n) => [Math.floor(cell / 3) + n * down, (cell % 3) + n * across]);
      if (mark !== '.' && walk.every(([row, column]) => rows[row]?.[column] === mark))
        lines.push(walk.map(([row, column]) => 3 * row + column));
    }
  }
  const [winner, rival] = new Set(lines.map(([cell]) => cells[cell]));
  return rival ? 'two-winners' : { over: !!winner || !cells.includes('.'), winner, lines: lines.sort() };
}

test.each([
  ['X and O', { X: 'X', O: 'O' }, [null], (cells) => cells],
  ['x and o in rows, among every blank', { X: 'x', O: 'o' }, [null, undefined, '', ' '], inRows],
  [
    '0 and 1, among anything else',
    { X: 0, O: 1 },
    [-1, '0', false, 'X', null],
    (cells) => cells,
    { marks: [0, 1] },
  ],
  ['true and false in rows', { X: true, O: false }, [null, 0], inRows, { marks: [true, false] }],
])('all 19,683 boards of %s are as in the model', (_, marks, blanks, shape, options) => {
  const wrong = BOARDS.filter((cells) => {
    const given = shape(cells.map((mark, cell) => marks[mark] ?? blanks[cell % blanks.length]));
    const expected = model(cells);
    if (expected === 'two-winners')
      return refusalOf(() => checkWin(given, options))?.details.reason !== expected;
    const { over, winner, lines } = checkWin(given, options);
    return (
      over !== expected.over ||
      winner !== (marks[expected.winner] ?? null) ||
      `${lines.sort()}` !== `${expected.lines}`
    );
  });
  expect(wrong).toEqual([]);
});

test('both cases of a letter are one player, spelt as the line begins', () => {
  expect(checkWin(board('O..xXX..o'))).toEqual({ over: true, winner: 'x', lines: [[3, 4, 5]] });
});

test('a hole in a list is an empty cell', () => {
  for (const empty of [Array(9), [Array(3), Array(3), Array(3)]])
    expect(checkWin(empty)).toEqual({ over: false, winner: null, lines: [] });
});

test('changing a result changes no later one', () => {
  spoil(checkWin(board('XXX......')));
  expect(checkWin(board('XXX......')).lines).toEqual([[0, 1, 2]]);
});

test('a value that is no mark is pointed at, in a list and in rows', () => {
  const message = 'Cell 5 must be X, O or empty, not "0". Other marks need the option marks';
  expectRefusal(() => checkWin(board('X....0...')), 'bad-board', message, { cell: 5, path: [5] });
  expectRefusal(() => checkWin(inRows(board('X....0...'))), 'bad-board', message, { cell: 5, path: [1, 2] });
});

test('two winners are refused', () => {
  expectRefusal(
    () => checkWin(board('XXXooo...')),
    'impossible-position',
    'Both players have three in a row',
  );
});

test('whatever is not a board is refused', () => {
  const message = 'A board is nine cells, or three rows of three';
  for (const junk of [...JUNK, undefined, 'XXX......', board('XXX.....')])
    expectRefusal(() => checkWin(junk), 'bad-board', message, { path: [] });
  for (const row of [board('XX'), board('XXXX'), 'XXX', undefined])
    expectRefusal(() => checkWin([board('...'), row, board('...')]), 'bad-board', message, { path: [1] });
});

test('the marks must be two that can be told apart, and from no winner', () => {
  const empty = board('.........');
  for (const marks of [...JUNK, 'XO', [1], [1, 1], [0, 1, 2], [1, null], [Number.NaN, 1], Array(2)])
    expect(refusal(() => checkWin(empty, { marks }))).toMatchObject({ code: 'bad-option', path: ['marks'] });
  expect(refusal(() => checkWin(empty, { mark: [1, 2] })).code).toBe('bad-option');
});
