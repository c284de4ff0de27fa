import { refusalOf } from '@games/core';
import { expectRefusal, JUNK, randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pick15 from './index';
import { DIGITS, nextMoves } from './pick15.model';

const { fromPosition, judge, status } = pick15;
const numbersOf = (game) => status(game).board.map(({ number }) => number);
const board = (text) => [...text].map((mark) => Number(mark) || null);

test.each(['red', 'blue'])('with %s first, every classic position that can be reached is', (first) => {
  let reached = 0;
  for (let code = 0; code < 3 ** 9; code++) {
    const [red, blue] = [1, 2].map((owner) =>
      DIGITS.filter((tile) => Math.floor(code / 3 ** (tile - 1)) % 3 === owner),
    );
    if (refusalOf(() => judge({ red, blue }, { first }))) continue;
    const now = status(fromPosition({ red, blue }, { first }));
    const tiles = (player) =>
      now.board.flatMap(({ number, owner }) => (owner === player ? number : [])).sort();
    expect([tiles('red'), tiles('blue'), now.first]).toEqual([red, blue, first]);
    reached++;
  }
  expect(reached).toBe(5478);
});

test.each(['numerical', 'free'])('%s: the board of any game gives a game with the same future', (variant) => {
  const property = fc.property(randomGames(pick15, { variant, first: 'blue' }), (states) => {
    for (const game of states) {
      const made = fromPosition(numbersOf(game), { variant, first: 'blue' });
      const { winner, toMove, lines } = status(game);
      expect(numbersOf(made)).toEqual(numbersOf(game));
      expect(status(made)).toMatchObject({ winner, toMove, lines, variant });
    }
  });
  fc.assert(property);
});

test.each(['numerical', 'free'])(
  '%s: a board is taken exactly when some order of its moves is legal',
  (variant) => {
    const canFinish = (done, left) =>
      !left.length ||
      left.some(
        (move) =>
          nextMoves(done, variant).some((next) => `${next}` === `${move}`) &&
          canFinish(
            [...done, move],
            left.filter((other) => other !== move),
          ),
      );
    const digits = fc.shuffledSubarray(DIGITS, { minLength: 9 });
    const property = fc.property(
      fc.oneof(digits, fc.constant(pick15.MAGIC_SQUARE)),
      fc.subarray(DIGITS, { maxLength: 7 }),
      (all, kept) => {
        const numbers = all.map((number) => (kept.includes(number) ? number : null));
        const moves = numbers.flatMap((number, cell) => (number ? [[cell, number]] : []));
        expect(refusalOf(() => fromPosition(numbers, { variant }))?.code).toBe(
          canFinish([], moves) ? undefined : 'impossible-position',
        );
      },
    );
    fc.assert(property);
  },
);

const PARITY = 'There must be as many odd numbers as even ones, or one more';
test.each([
  [
    board('2........'),
    'numerical',
    'impossible-position',
    PARITY,
    { reason: 'odd-and-even', odd: 0, even: 1 },
  ],
  [
    board('13.......'),
    'numerical',
    'impossible-position',
    PARITY,
    { reason: 'odd-and-even', odd: 2, even: 0 },
  ],
  [
    board('276951...'),
    'free',
    'impossible-position',
    'A number was written after the game was won',
    { reason: 'written-after-win' },
  ],
  [
    board('5........'),
    'classic',
    'bad-board',
    'A list of numbers needs the variant numerical or free',
    { reason: 'variant-needed' },
  ],
  [{ red: [5], blue: [] }, 'free', 'bad-board', 'A board is a list of nine cells', { reason: 'not-a-board' }],
  [
    { red: [5], blue: [5] },
    'classic',
    'number-used',
    'The 5 is there twice',
    { reason: 'number-twice', number: 5 },
  ],
])('%j in %s is refused', (position, variant, code, message, details) => {
  expectRefusal(() => fromPosition(position, { variant }), code, message, { details });
});

test('junk is refused', () => {
  for (const junk of [undefined, ...JUNK]) {
    for (const variant of pick15.VARIANTS) refusal(() => fromPosition(junk, { variant }));
  }
});
