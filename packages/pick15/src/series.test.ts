import { expectRefusal, playAll } from '@games/core/testing';
import { expect, test } from 'vitest';
import * as pick15 from './index';

const { newGame, seriesStatus } = pick15;
const red = playAll(pick15, [2, 9, 7, 5, 6]);
const blue = playAll(pick15, [2, 9, 7, 5, 6], { first: 'blue' });
const draw = playAll(pick15, [5, 2, 8, 1, 6, 4, 3, 7, 9]);

test('shares count draws, and unfinished games count for nothing', () => {
  expect(seriesStatus([newGame()]).shares).toEqual({ red: null, blue: null });
  expect(seriesStatus([red, draw, blue, red, newGame()])).toEqual({
    wins: { red: 2, blue: 1 },
    draws: 1,
    shares: { red: 0.5, blue: 0.25 },
    over: false,
    winner: null,
    nextFirst: 'red',
  });
});

test('the first to three, or to the given number, wins', () => {
  expect(seriesStatus([blue, blue, red, blue])).toMatchObject({
    over: true,
    winner: 'blue',
    nextFirst: null,
  });
  expect(seriesStatus([red], { firstTo: 1 }).winner).toBe('red');
  expect(seriesStatus(Array(9).fill(red), { firstTo: Infinity }).over).toBe(false);
});

test('the start alternates on request', () => {
  expect([[], [red], [red, blue]].map((games) => seriesStatus(games, { alternate: true }).nextFirst)).toEqual(
    ['red', 'blue', 'red'],
  );
});

test.each([
  [
    [red, red, red, draw],
    {},
    'series-over',
    'The series was over after 3 games',
    { reason: 'series-over', games: 3 },
  ],
  [
    [],
    { firstTo: 0 },
    'bad-option',
    'firstTo must be a whole number from 1, not 0',
    { reason: 'not-a-count', option: 'firstTo', given: '0' },
  ],
  [
    [],
    { alternate: 'yes' },
    'bad-option',
    'alternate must be one of false, true, not "yes"',
    expect.anything(),
  ],
  [
    red,
    {},
    'bad-game',
    'Expected a list of games, not an object',
    { reason: 'not-games', given: 'an object' },
  ],
])('refusal %#', (games, options, code, message, details) =>
  expectRefusal(() => seriesStatus(games, options), code, message, { details }),
);
