import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelScore, worth } from './dice.model';
import { explainLine, POINTS, scoreLine } from './index';

const FACES = [1, 2, 3, 4, 5, 6];
const collections = (size, least = 1) =>
  size
    ? [
        [],
        ...FACES.slice(least - 1).flatMap((face) =>
          collections(size - 1, face).map((rest) => [face, ...rest]),
        ),
      ]
    : [[]];

test('all 1,716 collections of up to seven dice score as in the model', () => {
  const all = collections(7);
  expect(all).toHaveLength(1716);
  expect(all.map((line) => scoreLine(line))).toEqual(all.map(modelScore));
});

test('the 7,776 full lines have the known scores', () => {
  const counts = Array(8).fill(0);
  for (let i = 0; i < 7776; i++)
    counts[scoreLine([...i.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1))]++;
  expect(counts).toEqual([0, 1440, 1440, 2640, 1050, 960, 6, 240]);
});

test('an explanation names separate dice that earn the points, in any order and with gaps', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...FACES, null), { maxLength: 7, size: 'max' }),
    (line) => {
      const { points, combinations } = explainLine(line);
      const cells = combinations.flatMap((combination) => combination.cells);
      expect([points, scoreLine(line), combinations.reduce((sum, each) => sum + each.points, 0)]).toEqual(
        Array(3).fill(modelScore(line)),
      );
      expect(new Set(cells).size).toBe(cells.length);
      for (const each of combinations) expect(worth(each.cells.map((cell) => line[cell]))).toBe(each.points);
    },
  );
  fc.assert(property, { numRuns: 500 });
});

test.each([
  ['2255', 2, 'Pair 01, Pair 23'],
  ['33366', 4, 'Three of a kind 012, Pair 34'],
  ['32166', 4, 'Straight of 3 012, Pair 34'],
  ['1233', 3, 'Straight of 3 012'],
  ['12223', 4, 'Straight of 3 014, Pair 23'],
  ['12344', 5, 'Straight of 4 0123'],
  ['4444', 4, 'Four of a kind 0123'],
  ['44444', 6, 'Five of a kind 01234'],
  ['123456', 7, 'Straight of 5 01234'],
  ['561', 0, ''],
])('%s scores %i', (dice, expected, why) => {
  const { points, combinations } = explainLine([...dice].map(Number));
  expect([points, combinations.map(({ name, cells }) => `${name} ${cells.join('')}`).join(', ')]).toEqual([
    expected,
    why,
  ]);
});

test('the points table says what each combination is', () => {
  expect(POINTS.map(({ kind, dice, points }) => `${dice} ${kind} ${points}`).join()).toBe(
    '5 straight 7,5 alike 6,4 straight 5,4 alike 4,3 straight 3,3 alike 3,2 alike 1',
  );
});

// These never change: apps translate by them.
test('each combination has its id', () => {
  const lines = ['12345', '66666', '2345', '1111', '456', '222', '33'].map((dice) => [...dice].map(Number));
  const ids =
    'straight-of-5 five-of-a-kind straight-of-4 four-of-a-kind straight-of-3 three-of-a-kind pair'.split(' ');
  expect(lines.map((line) => explainLine(line).combinations[0].id)).toEqual(ids);
  expect(POINTS.map(({ id }) => id)).toEqual(ids);
});

test.each([scoreLine, explainLine])('what is not a line is refused', (read) => {
  for (const junk of JUNK) refusal(() => read(junk));
  expectRefusal(() => read(Array(8).fill(1)), 'bad-grid', 'A line is a list of up to seven cells', {
    details: { reason: 'not-a-line' },
  });
  for (const face of [0, 7, undefined]) {
    expectRefusal(() => read([1, face]), 'bad-die', `Cell 2 must be 1 to 6 or null, not ${face}`, {
      cell: 1,
      details: { reason: 'not-a-face', given: `${face}` },
    });
  }
});
