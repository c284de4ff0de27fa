import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { average, handicap, withHandicap } from '../index';

test('an average drops the fraction', () => {
  expect([average([...Array(8).fill(150), 147]), average([0]), average([450, 449])]).toEqual([149, 0, 449]);
});

test('every handicap agrees with whole-number arithmetic', () => {
  const wrong = [];
  for (let percent = 0; percent <= 100; percent++) {
    for (let bowled = 0; bowled <= 300; bowled++) {
      const exact = Number((BigInt(220 - bowled) * BigInt(percent)) / 100n);
      const [plain, signed] = [undefined, true].map((allowNegative) =>
        handicap(bowled, { basis: 220, percent, allowNegative }),
      );
      if (!Object.is(signed, exact) || !Object.is(plain, Math.max(exact, 0))) wrong.push([percent, bowled]);
    }
  }
  expect(wrong).toEqual([]);
  expect(handicap(130, { basis: 220, percent: 70 })).toBe(63);
});

test('a fraction of a percent is exact too, for teams as well', () => {
  const wrong = [];
  for (const [over, under] of [
    [200, 3],
    [100, 3],
    [500, 6],
    [175, 2],
    [6666, 100],
  ]) {
    for (let gap = -300; gap <= 1000; gap++) {
      const exact = Number((BigInt(gap) * BigInt(over)) / BigInt(100 * under));
      const rule = { basis: 1000, percent: over / under, allowNegative: true };
      if (!Object.is(handicap(1000 - gap, rule), exact)) wrong.push([over, under, gap]);
    }
  }
  expect(wrong).toEqual([]);
});

test('a handicap stops at its max', () => {
  const rule = { basis: 220, percent: 100, max: 80, allowNegative: true };
  expect([100, 140, 141, 300].map((bowled) => handicap(bowled, rule))).toEqual([80, 80, 79, -80]);
});

test("a team's series takes a team's handicap", () => {
  expect(withHandicap([481, 436, 421], 223)).toEqual({ games: [704, 659, 644], scratch: 1338, total: 2007 });
});

test('a handicap is added to each game', () => {
  expect(withHandicap([150, 160], -5)).toEqual({ games: [145, 155], scratch: 310, total: 300 });
});

test.each([
  [() => average([]), 'Expected a list of at least one score'],
  [() => average([1, 451]), 'Score 2 must be a whole number from 0 to 450, not 451'],
  [
    () => handicap(149.5, { basis: 220, percent: 90 }),
    'The average must be a whole number from 0 to 9000, not 149.5',
  ],
  [() => handicap(150, { percent: 90 }), 'The basis must be a whole number from 0 to 9000, not undefined'],
  [
    () => handicap(150, { basis: 220, percent: 0.9 }),
    'The percent must be 0 or from 1 to 100, such as 90, not 0.9',
  ],
  [() => withHandicap([150], '9'), 'The handicap must be a whole number from -9000 to 9000, not "9"'],
  [
    () => handicap(150, { basis: 220, percent: 100.5 }),
    'The percent must be 0 or from 1 to 100, such as 90, not 100.5',
  ],
  [
    () => handicap(150, { basis: 220, percent: '90' }),
    'The percent must be 0 or from 1 to 100, such as 90, not "90"',
  ],
  [
    () => handicap(150, { basis: 220, percent: 90, max: -1 }),
    'The max must be a whole number from 0 to 9000, not -1',
  ],
])('refusal %#', (attempt, message) => expectRefusal(attempt, 'bad-figure', message));

test('junk is refused', () => {
  for (const junk of JUNK) {
    refusal(() => average(junk));
    refusal(() => handicap(150, junk));
  }
  const rule = { basis: 220, percent: 90, allowNegative: 1 };
  expectRefusal(() => handicap(150, rule), 'bad-option', 'allowNegative must be one of false, true, not 1');
});
