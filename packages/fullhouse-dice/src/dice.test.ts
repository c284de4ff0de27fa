import { expectRefusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { moveError, newGame, rollDice, seededRoll } from './index';

test('each of the 36 rolls has an equal share of the draws', () => {
  const rolls = Array.from({ length: 36 }, (_, i) => rollDice(() => (i + 0.5) / 36));
  expect(new Set(rolls.map(({ dice }) => dice.join())).size).toBe(36);
  expect([...rolls, rollDice()].filter((roll) => moveError(newGame(), roll))).toEqual([]);
});

// These never change: a daily game depends on them.
test.each([
  ['2027-01-01', '34 36 15 26 16 35 63 56 22 34 33 31 52'],
  [0, '54 25 35 34 26 65 42 26 62 33 35 53 22'],
])('the rolls of seed %j are pinned', (seed, rolls) => {
  expect(Array.from({ length: 13 }, (_, i) => seededRoll(seed, i + 1).dice.join('')).join(' ')).toBe(rolls);
});

test('small seeds reach every opening roll', () => {
  expect(new Set(Array.from({ length: 500 }, (_, seed) => seededRoll(seed, 1).dice.join())).size).toBe(36);
});

test('a bad round or seed is refused', () => {
  expectRefusal(() => seededRoll('a', 0), 'bad-option', 'round must be a whole number from 1, not 0');
  expectRefusal(() => seededRoll(null, 1), 'bad-option', 'A seed must be a number or a text, not null');
});
