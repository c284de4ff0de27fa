import { expect, test } from 'vitest';
import { pickOne, readRandom, seededRandom } from './random';
import { expectRefusal } from './testing';

// These never change: saved seeds depend on them.
test.each([
  [0, [13318584, 4631093, 8003189]],
  [7, [6194080, 11205951, 6597682]],
  ['', [2613643, 1035148, 16304712]],
  ['2027-01-01', [7654379, 15155936, 5349181]],
  ['🎲', [2639108, 16702067, 3434416]],
])('seed %j is pinned', (seed, numbers) => {
  for (const random of [seededRandom(seed), seededRandom(`${seed}`)]) {
    expect(numbers.map(() => random() * 2 ** 24)).toEqual(numbers);
  }
});

test('neighbouring seeds open evenly', () => {
  const counts = Array(36).fill(0);
  for (let seed = 0; seed < 7200; seed++) counts[Math.floor(seededRandom(seed)() * 36)]++;
  // Chi-squared with 35 degrees of freedom is below 67 in 999 cases of 1,000.
  expect(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(67);
});

test('a bad seed or source of chance is refused', () => {
  expectRefusal(() => seededRandom(Number.NaN), 'bad-option', 'A seed must be a number or a text, not NaN', {
    details: { reason: 'not-a-seed', given: 'NaN' },
  });
  for (const random of [0.5, () => 1, () => -0.1, () => '0.5', () => Number.NaN]) {
    expectRefusal(
      () => pickOne([1], random),
      'bad-option',
      'random must be a function that returns a number from 0 to below 1',
      { details: { reason: 'not-random' } },
    );
  }
  expect([0, 0.5, 0.999].map((value) => pickOne(['a', 'b', 'c'], () => value))).toEqual(['a', 'b', 'c']);
});

test('the random option must be a function', () => {
  expect(readRandom(Math.random)).toBe(Math.random);
  expectRefusal(() => readRandom(0.5), 'bad-option', 'random must be a function, not 0.5', {
    details: { reason: 'not-a-function', given: '0.5' },
  });
});
