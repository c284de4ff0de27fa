import { describeLaws, expectRefusal, playAll, randomGames } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pick15 from './index';
import { nextMoves, SQUARE, winningCells } from './pick15.model';

const { actors, legalMoves, newGame, play, seats, status, VARIANTS } = pick15;
const CANDIDATES = Array.from({ length: 110 }, (_, i) => ({ cell: i % 10, number: Math.floor(i / 10) }));

for (const variant of VARIANTS) describeLaws(pick15, { variant }, CANDIDATES);
describeLaws(pick15, { first: 'blue' }, CANDIDATES);

function expectAsModel(game, variant, first) {
  const now = status(game);
  const moves = now.moves.map(({ cell, number }) => [cell, number]);
  const turns = first === 'red' ? ['red', 'blue'] : ['blue', 'red'];
  const next = nextMoves(moves, variant);
  const lines = winningCells(moves, variant);
  const winner = lines.length ? turns[(moves.length - 1) % 2] : null;
  const toMove = next.length ? turns[moves.length % 2] : null;
  const board = SQUARE.map((tile, cell) => {
    const turn = moves.findIndex((move) => move[0] === cell);
    return {
      number: moves[turn]?.[1] ?? (variant === 'classic' ? tile : null),
      owner: turns[turn % 2] ?? null,
    };
  });
  expect(legalMoves(game).map(({ cell, number }) => [cell, number])).toEqual(next);
  expect(now).toMatchObject({ over: !toMove, winner, toMove, board, variant, first });
  expect(now.lines.toSorted((a, b) => (`${a.cells}` < `${b.cells}` ? -1 : 1))).toEqual(
    lines.sort().map((cells) => ({ cells, numbers: cells.map((cell) => board[cell].number) })),
  );
  expect(actors(game)).toEqual({ red: [0], blue: [1], null: [] }[toMove]);
  expect(seats(game)).toEqual(['red', 'blue'].map((name) => ({ name, score: Number(name === winner) })));
}

test.each(
  VARIANTS.flatMap((variant) => [
    [variant, 'red'],
    [variant, 'blue'],
  ]),
)('%s, %s first, agrees with the model', (variant, first) => {
  const property = fc.property(randomGames(pick15, { variant, first }), (states) => {
    for (const game of states) expectAsModel(game, variant, first);
  });
  fc.assert(property, { numRuns: 50 });
});

test('classic has 5,478 positions, each as in the model, and 255,168 games', () => {
  const seen = new Map();
  function results(game) {
    const { board, over, winner } = status(game);
    const key = board.map(({ owner }) => owner).join();
    if (!seen.has(key)) {
      expectAsModel(game, 'classic', 'red');
      const ends = over
        ? [['red', 'blue', null].map((each) => Number(each === winner))]
        : legalMoves(game).map((move) => results(play(game, move)));
      seen.set(
        key,
        ends.reduce((sum, end) => sum.map((count, i) => count + end[i])),
      );
    }
    return seen.get(key);
  }
  expect([results(newGame()), seen.size]).toEqual([[131_184, 77_904, 46_080], 5478]);
});

test.each([
  ['classic', [9, 72, 504, 3024, 15_120, 54_720]],
  ['numerical', [45, 1440, 40_320, 725_760]],
  ['free', [81, 5184, 254_016]],
])('%s has the known number of move sequences', (variant, expected) => {
  const count = (game, depth) =>
    depth
      ? legalMoves(game).reduce((sum, move) => sum + count(play(game, move), depth - 1), 0)
      : legalMoves(game).length;
  expect(expected.map((_, depth) => count(newGame({ variant }), depth))).toEqual(expected);
});

test('a tile is the same move as its cell and number', () => {
  expect(play(newGame(), 2)).toStrictEqual(play(newGame(), { cell: -0, number: 2 }));
  expect(pick15.MAGIC_SQUARE).toEqual(SQUARE);
});

test('in classic a cell alone claims its tile', () => {
  for (const [cell, tile] of SQUARE.entries()) {
    expect(play(newGame(), { cell })).toStrictEqual(play(newGame(), tile));
    expect(pick15.formatMove({ cell })).toBe(`${tile}@${cell}`);
  }
});

const FIVE = { cell: 4, number: 5 };
test.each([
  ['classic', [5, 5], 'cell-taken', 'The 5 is already taken', { reason: 'tile-taken', number: 5 }, 4],
  [
    'classic',
    [{ cell: 0, number: 5 }],
    'wrong-number',
    'Cell 0 holds the 2, not 5',
    { reason: 'other-tile', tile: 2, number: 5 },
    0,
  ],
  ['classic', [10], 'bad-number', 'Numbers run from 1 to 9, not 10', { reason: 'not-a-number', given: '10' }],
  [
    'classic',
    ['5'],
    'bad-move',
    'A move is a cell and a number, not "5"',
    { reason: 'not-a-move', given: '"5"' },
  ],
  ['classic', [2, 9, 7, 5, 6, 1], 'game-over', 'The game is over', { reason: 'game-over' }],
  ['numerical', [{ cell: 4 }], 'bad-number', 'A number is missing', { reason: 'no-number' }],
  ['classic', [{ number: 5 }], 'bad-move', 'A cell is missing', { reason: 'no-cell' }],
  [
    'classic',
    [{ ...FIVE, player: 'blue' }],
    'wrong-player',
    'The player to move is red, not "blue"',
    { reason: 'out-of-turn', toMove: 'red', given: '"blue"' },
  ],
  [
    'classic',
    [2, { ...FIVE, player: 0 }],
    'wrong-player',
    'The player to move is blue, not 0',
    { reason: 'out-of-turn', toMove: 'blue', given: '0' },
  ],
  ['free', [5], 'bad-move', 'A move is a cell and a number, not 5', { reason: 'not-a-move', given: '5' }],
  [
    'free',
    [{ cell: 9, number: 5 }],
    'bad-move',
    'Cells run from 0 to 8, not 9',
    { reason: 'not-a-cell', given: '9' },
  ],
  [
    'free',
    [FIVE, { cell: 4, number: 1 }],
    'cell-taken',
    'Cell 4 is already taken',
    { reason: 'cell-taken' },
    4,
  ],
  [
    'free',
    [FIVE, { cell: 0, number: 5 }],
    'number-used',
    'The 5 is already on the board',
    { reason: 'number-used', number: 5 },
    0,
  ],
  [
    'numerical',
    [{ cell: 0, number: 2 }],
    'wrong-number',
    'This turn takes an odd number, not 2',
    { reason: 'odd-needed', number: 2 },
    0,
  ],
  [
    'numerical',
    [FIVE, { cell: 0, number: 2 }, { cell: 1, number: 4 }],
    'wrong-number',
    'This turn takes an odd number, not 4',
    { reason: 'odd-needed', number: 4 },
    1,
  ],
  [
    'numerical',
    [FIVE, { cell: 0, number: 1 }],
    'wrong-number',
    'This turn takes an even number, not 1',
    { reason: 'even-needed', number: 1 },
    0,
  ],
])('in %s, %j is refused', (variant, moves, code, message, details, cell) => {
  expectRefusal(() => playAll(pick15, moves, { variant }), code, message, { cell, details });
});

test('a move may name the player to move, by colour or by seat', () => {
  const game = newGame({ first: 'blue' });
  for (const player of ['blue', 1]) expect(play(game, { ...FIVE, player })).toStrictEqual(play(game, 5));
});

test('bad options are named', () => {
  expectRefusal(
    () => newGame({ first: 'green' }),
    'bad-option',
    'The first player must be one of red, blue, not "green"',
  );
  expectRefusal(
    () => newGame({ variant: 'x' }),
    'bad-option',
    'The variant must be one of classic, numerical, free, not "x"',
  );
});
