import { refusalOf } from '@games/core';
import { expectRefusal, JUNK, randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pick15 from './index';
import { DIGITS, fifteens } from './pick15.model';

const { judge, judgeBoard, legalMoves, newGame, play, status, winningTriple } = pick15;

test('winningTriple agrees with the model on every set of tiles', () => {
  for (let bits = 0; bits < 512; bits++) {
    const tiles = DIGITS.filter((tile) => bits & (1 << (tile - 1))).reverse();
    expect(winningTriple(Object.freeze(tiles))).toEqual(fifteens(tiles)[0]);
  }
});

test.each(['red', 'blue'])(
  'with %s first, judge takes exactly the positions that a game reaches',
  (first) => {
    const reached = new Map();
    (function walk(game) {
      const { board, over, winner, lines } = status(game);
      const tiles = (player) => board.flatMap(({ number, owner }) => (owner === player ? number : [])).sort();
      const key = JSON.stringify({ red: tiles('red'), blue: tiles('blue') });
      if (reached.has(key)) return;
      reached.set(key, { over, winner, lines });
      for (const move of legalMoves(game)) walk(play(game, move));
    })(newGame({ first }));

    for (let code = 0; code < 3 ** 9; code++) {
      const [red, blue] = [1, 2].map((owner) =>
        DIGITS.filter((tile) => Math.floor(code / 3 ** (tile - 1)) % 3 === owner),
      );
      const expected = reached.get(JSON.stringify({ red, blue }));
      if (expected) expect(judge({ red, blue }, { first })).toEqual(expected);
      else expect(refusalOf(() => judge({ red, blue }, { first }))?.code).toBe('impossible-position');
    }
  },
);

test('judgeBoard agrees with the game', () => {
  const property = fc.property(randomGames(pick15, { variant: 'free' }), (states) => {
    for (const { board, over, lines } of states.map(status)) {
      expect(judgeBoard(board.map(({ number }) => number))).toEqual({ over, lines });
    }
  });
  fc.assert(property);
  expect(judgeBoard([1, 2, 3, 4, 6, 7, 5, 8, 9])).toEqual({ over: true, lines: [] });
});

test.each([
  [() => winningTriple([5, 5]), 'number-used', 'The 5 is there twice', { reason: 'number-twice', number: 5 }],
  [
    () => winningTriple('456'),
    'bad-board',
    'Expected a list of tiles, not "456"',
    { reason: 'not-tiles', given: '"456"' },
  ],
  [
    () => judge({ red: [5], blue: [5] }),
    'number-used',
    'The 5 is there twice',
    { reason: 'number-twice', number: 5 },
  ],
  [
    () => judge({ red: [5] }),
    'bad-board',
    'Expected a list of tiles, not undefined',
    { reason: 'not-tiles', given: 'undefined' },
  ],
  [
    () => judge({ red: [], blue: [5] }),
    'impossible-position',
    'Turns alternate, so red must have as many tiles as blue or one more',
    { reason: 'uneven-tiles', first: 'red' },
  ],
  [
    () => judge({ red: [2, 5, 8], blue: [1, 3, 4] }),
    'impossible-position',
    'A tile was taken after red had won',
    { reason: 'taken-after-win', winner: 'red' },
  ],
  [() => judgeBoard([1]), 'bad-board', 'A board is a list of nine cells', { reason: 'not-a-board' }],
  [() => judgeBoard(Array(9)), 'bad-number', 'A number is missing', { reason: 'no-number' }],
])('refusal %#', (attempt, code, message, details) => expectRefusal(attempt, code, message, { details }));

test('junk is refused', () => {
  for (const junk of [...JUNK, '123456789'])
    for (const read of [winningTriple, judge, judgeBoard]) refusal(() => read(junk));
});
