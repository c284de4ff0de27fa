import { expectRefusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesOf, nextCounts, totalOf, wholeGames } from '../bowling.model';
import { finalScore, neededFor, parse, scorecard, VARIANTS } from '../index';

const nineFrames = parse('9- 9- 9- 9- 9- 9- 9- 9- 9-');

test.each([
  [-5, true, [0, 0]],
  [81, true, [0, 0]],
  [82, false, [1, 0]],
  [90, false, [9, 0]],
  [91, false, [9, 1, 0]],
  [100, false, [9, 1, 9]],
  [101, false, [10, 9, 1]],
  [102, false, [10, 10, 1]],
  [111, false, [10, 10, 10]],
  [112, false, null],
])('after nine frames of nine, %i', (target, certain, rolls) => {
  expect(neededFor(nineFrames, target)).toEqual({ certain, possible: rolls !== null, rolls });
});

test('a finished game has reached its target or not', () => {
  const game = [...nineFrames, 9, 0];
  expect([90, 91].map((target) => neededFor(game, target).rolls)).toEqual([[], null]);
});

test('a whole game needs a strike only above 190, and a spare only above 90', () => {
  const marks = (target) => scorecard(neededFor([], target).rolls).frames.flatMap(({ marks }) => marks);
  const count = (target, mark) => marks(target).filter((each) => each === mark).length;
  expect([count(90, '/'), count(91, '/'), count(190, 'X'), count(191, 'X'), count(300, 'X')]).toEqual([
    0, 1, 0, 1, 12,
  ]);
});

test("five-pin's penalty must be made up first", () => {
  const options = { variant: 'five-pin' };
  const fouled = [{ pins: 0, foul: true }];
  expect(neededFor(fouled, 0, options).rolls).toEqual(Array(29).fill(0));
  expect(finalScore([...fouled, ...neededFor(fouled, 2, options).rolls], options)).toBe(2);
});

/** Strikes, spares and the score: the lower the easier, in that order. */
function effortOf(rolls, variant) {
  const cleared = scorecard(rolls, { variant }).frames.flatMap(({ marks, counts }) =>
    // A third ball's X in candlepin is no strike.
    marks.filter((mark, i) => mark !== 'X' || i < 2 || /[X/]/.test(marks[1]) || counts.length < 3),
  );
  const count = (mark) => cleared.filter((each) => each === mark).length;
  return count('X') * 1e6 + count('/') * 1e3 + totalOf(rolls, variant);
}

function everyFinish(rolls, variant) {
  const counts = nextCounts(rolls, variant).filter((count) => count !== 'F');
  return counts.length ? counts.flatMap((count) => everyFinish([...rolls, count], variant)) : [rolls];
}

test.each(VARIANTS)('in %s no finish is easier, of all that there are', (variant) => {
  const property = fc.property(wholeGames(variant, false), fc.noBias(fc.nat(9)), (game, drawn) => {
    // Mostly from the tenth. The last ball of the ninth has many more finishes, and a whole ninth too many.
    const nine = framesOf(game, variant).slice(0, 9);
    const rolls = game.slice(0, nine.flat().length + (drawn || nine[8].length < 2 ? drawn % 2 : -1));
    const efforts = everyFinish(rolls, variant).map((finish) => effortOf(finish, variant));
    const best = Math.max(...efforts.map((effort) => effort % 1000));
    for (let target = totalOf(rolls, variant); target <= best; target += 4) {
      const finish = [...rolls, ...neededFor(rolls, target, { variant }).rolls];
      expect(framesOf(finish, variant)).toHaveLength(11);
      expect(effortOf(finish, variant)).toBe(
        Math.min(...efforts.filter((effort) => effort % 1000 >= target)),
      );
    }
    expect(neededFor(rolls, best + 1, { variant }).possible).toBe(false);
  });
  fc.assert(property, { numRuns: 20 });
});

test('a target is a whole number', () => {
  expectRefusal(() => neededFor([], '190'), 'bad-figure', 'The target must be a whole number, not "190"');
});
