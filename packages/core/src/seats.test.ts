import { expect, test } from 'vitest';
import { readTyped } from './input';
import { formatResignation, isResignation, parseResignation } from './resigning';
import { readSeat, winnerOf, winnersOf } from './seats';
import { expectRefusal, refusal } from './testing';

const NAMES = ['Ann', 'Bo', 'Bo', '0'];

test('a player is a seat, or a name that only one seat has', () => {
  expect([-0, 2, 'Ann', '0'].map((player) => readSeat(player, NAMES, 'bad-player'))).toEqual([0, 2, 0, 3]);
  expectRefusal(
    () => readSeat(4, NAMES, 'bad-player'),
    'bad-player',
    'The player must be a name or a seat from 0 to 3, not 4',
    {
      details: { reason: 'not-a-player', given: '4' },
      path: ['player'],
    },
  );
  expectRefusal(
    () => readSeat('Bo', NAMES, 'bad-player'),
    'bad-player',
    'Several players are called "Bo", so give the seat',
  );
});

test('only true resigns', () => {
  expect([7, {}, { resign: null }, { resign: false }, { resign: true }].map(isResignation)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expectRefusal(() => isResignation({ resign: 1 }), 'bad-move', 'resign must be true or false, not 1', {
    path: ['resign'],
  });
});

test('a resignation is read as it is written', () => {
  const parse = (text) => parseResignation(readTyped(text), NAMES);
  const moves = [{ resign: true }, ...[2, 'Ann', '0'].map((player) => ({ player, resign: true }))];
  expect(moves.map(formatResignation)).toEqual(['resign', 'resign seat 2', 'resign Ann', 'resign 0']);
  expect(moves.map(formatResignation).map(parse)).toStrictEqual(moves);
  expect(['resigned', 'rock', 'resign cy'].map(parse)).toEqual([
    undefined,
    undefined,
    { player: 'cy', resign: true },
  ]);
  expect(refusal(() => parse('resign bo')).details.reason).toBe('resigns-for-two');
});

const seats = [
  { name: 'Ann', score: -3 },
  { name: 'Bo', score: -7 },
  { name: 'Cy', score: -3 },
];

test.each([
  [false, [], [], null],
  [true, [], [0, 2], null],
  [true, [2], [0], 'Ann'],
  [true, [0, 2], [1], 'Bo'],
  [true, [0, 1, 2], [], null],
])('over: %s, resigned: %j', (over, resigned, winners, winner) => {
  expect([winnersOf({ over, resigned }, seats), winnerOf({ over, resigned }, seats)]).toEqual([
    winners,
    winner,
  ]);
});
