import { refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestOf, COUNTS, framesOf, games, nextCounts, strikes, valuesOf, wholeGames } from '../bowling.model';
import {
  legalRolls,
  racks,
  renderSheet,
  score,
  scorecard,
  setBall,
  standingPins,
  stats,
  VARIANTS,
} from '../index';

const GAPS = { gaps: true };

describe.each(VARIANTS)('in %s', (variant) => {
  const options = { variant, gaps: true };
  /** A whole game by frame, and the same with the ends of some frames rubbed out. */
  const sheets = fc
    .tuple(wholeGames(variant), fc.array(fc.nat(7), { minLength: 10, maxLength: 10 }))
    .map(([rolls, kept]) => {
      const whole = framesOf(rolls, variant).slice(0, 10);
      return { whole, sheet: whole.map((frame, i) => frame.slice(0, kept[i])) };
    });
  /** The model's way to the start of a frame. */
  const leadUp = (frame) => strikes(frame - 1, variant);

  test('with no gap, the option changes nothing', () => {
    const property = fc.property(games(variant), (rolls) => {
      for (const read of [score, scorecard, racks, legalRolls, standingPins]) {
        for (const given of [rolls, framesOf(rolls, variant)])
          expect(read(given, options)).toEqual(read(rolls, { variant }));
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('what is shown never changes, however the gaps are filled', () => {
    const property = fc.property(sheets, ({ whole, sheet }) => {
      const [card, final] = [scorecard(sheet, options), scorecard(whole, { variant })];
      for (const [i, frame] of card.frames.entries()) {
        for (const field of ['score', 'runningTotal', 'result'])
          expect([null, final.frames[i][field]]).toContain(frame[field]);
      }
      expect([card.total <= final.total, final.total <= card.maxPossible]).toEqual([true, true]);
      expect(score(sheet, options)).toBe(card.total);
    });
    fc.assert(property);
  });

  test('next is the first missing ball, and the best score fills every gap at its best', () => {
    const property = fc.property(sheets, ({ whole, sheet }) => {
      const { next, over, maxPossible } = scorecard(sheet, options);
      const first = sheet.findIndex((frame, i) => frame.length < whole[i].length);
      expect([over, next?.frame, next?.ball]).toEqual(
        first < 0 ? [true, undefined, undefined] : [false, first + 1, sheet[first].length + 1],
      );
      const best = [];
      for (const [i, frame] of sheet.entries()) {
        best.push(...frame);
        while (framesOf(best, variant).length === i + 1)
          best.push(nextCounts(best, variant).findLast((count) => count !== 'F'));
      }
      expect(maxPossible).toBe(bestOf(best, variant));
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('any series of changes leaves a sheet that can be scored, and touches one frame each', () => {
    const change = fc.record({
      frame: fc.constantFrom(1, 2, 9, 10, 10),
      ball: fc.constantFrom(1, 1, 2, 2, 3),
      roll: fc.constantFrom(null, 0, 2, 3, 5, 10, ...COUNTS),
    });
    const property = fc.property(fc.array(change, { maxLength: 40, size: 'max' }), (changes) => {
      let sheet = Array(10).fill([]);
      for (const { frame, ball, roll } of changes) {
        const attempt = () => setBall(sheet, { frame, ball, roll }, { variant });
        const earlier = sheet[frame - 1].slice(0, ball - 1);
        const fits = (balls) =>
          framesOf([...leadUp(frame), ...balls.slice(0, -1)], variant).length === frame &&
          valuesOf(balls, variant);
        if (roll !== null && (earlier.length < ball - 1 || !fits([...earlier, roll]))) {
          refusal(attempt);
          continue;
        }
        const expected = roll === null ? earlier : [...earlier, roll];
        for (const later of roll === null ? [] : sheet[frame - 1].slice(ball)) {
          if (!fits([...expected, later])) break;
          expected.push(later);
        }
        const after = attempt();
        expect(after).toEqual(sheet.with(frame - 1, expected));
        sheet = after;
        expect(scorecard(sheet, options).frames.map(({ rolls }) => rolls)).toEqual(sheet);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test('the legal rolls of any box are those of the model', () => {
    const property = fc.property(sheets, fc.nat(9), fc.nat(2), ({ whole, sheet }, i, n) => {
      const ball = Math.min(n, sheet[i].length, whole[i].length - 1) + 1;
      const expected = nextCounts([...leadUp(i + 1), ...sheet[i].slice(0, ball - 1)], variant);
      expect(legalRolls(sheet, { ...options, at: { frame: i + 1, ball } })).toEqual(expected);
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test('a frame is scored as soon as its own bonus is known', () => {
  const { frames, total } = scorecard([[7, 2], [10], [7], [3, 7], [10], [10], [], [5, 2]], GAPS);
  expect(frames.map((frame) => frame.score)).toEqual([9, null, null, 20, null, null, null, 7, null, null]);
  expect(frames.map(({ runningTotal }) => runningTotal)).toEqual([9, ...Array(9).fill(null)]);
  expect(total).toBe(9 + 17 + 7 + 20 + 20 + 10 + 7);
});

test('a gap is refused unless it is asked for, and a bad frame always is', () => {
  expect(refusal(() => score([[7], [7, 2]])).code).toBe('bad-frame');
  expect(refusal(() => score([[], [7, 2, 1]], GAPS)).code).toBe('bad-frame');
  expect(refusal(() => score([...Array(10).fill([]), [7]], GAPS)).code).toBe('game-over');
});

test('a sheet whose tenth is finished is unfinished while it has a gap', () => {
  const sheet = [[10], [], ...Array(7).fill([10]), [10, 10, 10]];
  expect(stats([sheet], { ...GAPS, live: true })).toMatchObject({
    games: 0,
    unfinished: 1,
    longestStrikeRun: 10,
    tallies: { strikes: { made: 11, attempts: 11 }, afterStrike: { made: 9, attempts: 9 } },
  });
  expect(renderSheet(sheet, GAPS)).toContain('| X   |     | X   |');
});

test('a ball is set in rolls of any shape, and a later leave stays only if those pins can stand', () => {
  expect(setBall([10, 7, 3], { frame: 1, ball: 1, roll: 9 })).toEqual([[9], [7, 3]]);
  expect(setBall({ rolls: [7, 1], variant: 'no-tap' }, { frame: 1, ball: 1, roll: 9 }).rolls).toEqual([[9]]);
  expect(setBall([], { frame: 3, ball: 1, roll: 5 })).toEqual([[], [], [5]]);
  const sheet = [[{ standing: [7, 10] }, { standing: [7] }]];
  const first = (standing) => setBall(sheet, { frame: 1, ball: 1, roll: { standing } })[0].length;
  expect(
    [
      [4, 7],
      [6, 10],
    ].map(first),
  ).toEqual([2, 1]);
  expect(standingPins(sheet, { at: { frame: 1, ball: 2 } })).toEqual([7, 10]);
});
