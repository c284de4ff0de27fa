import { describeLaws, expectRefusal, playAll, randomGames } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelScore } from './dice.model';
import * as dice from './index';

const { actors, legalMoves, newGame, play, seats, status } = dice;
const upTo = (length) => [...Array(length).keys()];
const roll = (...faces) => ({ type: 'roll', dice: faces });
const place = (die, row, column) => ({ type: 'place', die, row, column });
const PASS = { type: 'pass' };

for (const size of [3, 5]) {
  const placements = upTo(3).flatMap((die) =>
    upTo(size + 1).flatMap((row) => upTo(size + 1).map((column) => place(die, row, column))),
  );
  const candidates = [PASS, ...upTo(64).map((i) => roll(i >> 3, i & 7)), ...placements];
  describeLaws(dice, { size }, candidates);
}

/** The game as the rules tell it, worked out afresh from the moves since each roll. */
function model(moves, size) {
  const rounds = [];
  for (const move of moves) move.type === 'roll' ? rounds.push([move]) : rounds.at(-1).push(move);
  const grid = upTo(size).map(() => Array(size).fill(null));
  for (const [{ dice }, ...rest] of rounds) {
    for (const { die, row, column } of rest.filter(({ type }) => type === 'place'))
      grid[row][column] = dice[die];
  }
  const [rolled, first, second] = rounds.at(-1) ?? [];
  const empty = upTo(size).flatMap((row) =>
    upTo(size).flatMap((column) => (grid[row][column] ? [] : { row, column })),
  );
  const open = empty.filter(({ row, column }) => row !== first?.row && column !== first?.column);
  const placing = rolled && !second && first?.type !== 'pass' && open.length > 0;
  const length = { 3: 5, 4: 8, 5: 13, 6: 18, 7: 25 }[size];
  const over = !placing && rounds.length === length;
  const [rows, columns] = [
    grid.map(modelScore),
    upTo(size).map((column) => modelScore(grid.map((line) => line[column]))),
  ];
  return {
    over,
    resigned: [],
    phase: over ? 'over' : placing ? 'place' : 'roll',
    round: rounds.length + (over || placing ? 0 : 1),
    rounds: length,
    dice: placing ? rolled.dice.map((value, die) => ({ value, used: die === first?.die })) : [],
    blocked: placing ? empty.filter((cell) => !open.includes(cell)) : [],
    size,
    grid,
    score: { rows, columns, total: [...rows, ...columns].reduce((a, b) => a + b) },
    moves,
  };
}

test.each([3, 4, 5, 6, 7])('size %i agrees with the model', (size) => {
  const property = fc.property(randomGames(dice, { size }), (states) => {
    for (const game of states) {
      const expected = model(game.moves, size);
      expect(status(game)).toEqual(expected);
      expect(actors(game)).toEqual({ roll: ['chance'], place: [0], over: [] }[expected.phase]);
      expect(seats(game)).toEqual([{ name: 'player', score: expected.score.total }]);
    }
  });
  fc.assert(property, { numRuns: size < 5 ? 40 : 15 });
});

test('a round ends when the second die has nowhere to go', () => {
  const rounds = [
    [0, 0, 1, 1],
    [0, 1, 1, 0],
    [0, 2, 2, 0],
  ].flatMap(([a, b, c, d]) => [roll(1, 2), place(0, a, b), place(1, c, d)]);
  const game = playAll(dice, [...rounds, roll(3, 4)], { size: 3 });
  expect([place(0, 2, 2), place(0, 1, 2)].map((move) => status(play(game, move)).phase)).toEqual([
    'roll',
    'place',
  ]);
});

test('the default game is 5 by 5, and minus zero is kept as zero', () => {
  const game = play(newGame(), roll(1, 2));
  expect(legalMoves(game)).toHaveLength(51);
  expect(play(game, place(-0, -0, -0))).toStrictEqual(play(game, place(0, 0, 0)));
});

const OPENING = [roll(3, 5), place(0, 1, 2)];
test.each([
  [[PASS], 'wrong-phase', 'Round 1: roll the dice first', { reason: 'roll-first', round: 1 }],
  [
    [roll(1, 1), PASS, roll(1, 1), roll(1, 1)],
    'wrong-phase',
    'Round 2: place the dice or pass first',
    { reason: 'place-first', round: 2 },
  ],
  [
    [{ type: 'skip' }],
    'bad-move',
    `A move's type must be roll, place or pass, not "skip"`,
    { reason: 'not-a-move', given: '"skip"' },
  ],
  [[7], 'bad-move', "A move's type must be roll, place or pass, not 7", { reason: 'not-a-move', given: '7' }],
  [[roll(1, 2, 3)], 'bad-die', 'A roll is two dice, each from 1 to 6', { reason: 'not-a-roll' }],
  [[{ type: 'roll' }], 'bad-die', 'A roll is two dice, each from 1 to 6', { reason: 'not-a-roll' }],
  [
    [roll(1, 2), place(2, 0, 0)],
    'bad-move',
    'The die must be 0 to 1, not 2',
    { reason: 'out-of-range', field: 'die', most: 1, given: '2' },
  ],
  [[roll(1, 2), place(0)], 'bad-move', 'The row is missing', { reason: 'missing-field', field: 'row' }],
  [
    [roll(1, 2), place(0, 0, 5)],
    'bad-move',
    'The column must be 0 to 4, not 5',
    { reason: 'out-of-range', field: 'column', most: 4, given: '5' },
  ],
  [[...OPENING, place(0, 0, 0)], 'die-used', 'That die is already placed', { reason: 'die-used', die: 0 }],
  [
    [...OPENING, place(1, 1, 2)],
    'cell-taken',
    'Row 2, column 3 is already filled',
    { reason: 'cell-taken' },
    { row: 1, column: 2 },
  ],
  [
    [...OPENING, place(1, 4, 2)],
    'cell-blocked',
    "Row 5, column 3 is in line with this round's other die",
    { reason: 'cell-blocked' },
    { row: 4, column: 2 },
  ],
  [
    [
      ...Array(13)
        .fill([roll(1, 1), PASS])
        .flat(),
      'no move',
    ],
    'game-over',
    'The game is over',
    { reason: 'game-over' },
  ],
])('refusal %#', (moves, code, message, details, cell) =>
  expectRefusal(() => playAll(dice, moves), code, message, { ...cell, details }),
);

test.each([2, 8])('size %i is refused', (size) => {
  expectRefusal(() => newGame({ size }), 'bad-option', `The size must be 3 to 7, not ${size}`, {
    details: { reason: 'not-a-size', given: `${size}` },
  });
});
