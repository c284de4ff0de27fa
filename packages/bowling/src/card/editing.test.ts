import { refusalOf } from '@games/core';
import { deepFreeze, JUNK, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkSheet, score, scorecard, setBall, VARIANTS } from '../index';

const gaps = { gaps: true };
const totalsSoFar = (...args) =>
  scorecard(...args)
    .frames.slice(0, 4)
    .map(({ totalSoFar }) => totalSoFar);

test('totalSoFar does not wait for a bonus or a skipped frame', () => {
  expect(totalsSoFar([10, 7])).toEqual([17, 24, null, null]);
  expect(totalsSoFar([[10], [], [7, 2]], gaps)).toEqual([10, null, 19, null]);
  expect(totalsSoFar([[{ pins: 5, foul: true }, 0, 0], [15], [5]], { variant: 'five-pin' })).toEqual([
    0,
    10,
    15,
    null,
  ]);
});

test('a null that ends a frame is a ball not bowled, and any other is refused', () => {
  expect(
    score([
      [10, null],
      [7, 2, null],
      [4, null],
      [null, null],
    ]),
  ).toBe(32);
  expect(score([[7, null], [null], [4]], gaps)).toBe(11);
  expect(refusal(() => score([[7, null], [4]])).details.reason).toBe('ball-missing');
  expect(refusal(() => score([[null, 4]])).path).toEqual([0, 0]);
  expect(refusal(() => score([10, null])).path).toEqual([1]);
});

describe('setBall', () => {
  test('keeps the variant of a game that has one', () => {
    const sheet = setBall({ rolls: [[9]], variant: 'no-tap' }, { frame: 2, ball: 1, roll: 9 });
    expect([sheet, score(sheet)]).toEqual([{ rolls: [[9], [9]], variant: 'no-tap' }, 30]);
  });

  test('takes a typed mark in any box, and a blank one rubs out', () => {
    const sheet = [[9], [], [7, 2]];
    expect(setBall(sheet, { frame: 1, ball: 2, mark: '/' })).toEqual([[9, 1], [], [7, 2]]);
    expect(setBall(sheet, { frame: 2, ball: 1, mark: ' x' })).toEqual([[9], [10], [7, 2]]);
    expect(setBall(sheet, { frame: 3, ball: 2, mark: '' })).toEqual([[9], [], [7]]);
    expect(refusal(() => setBall(sheet, { frame: 2, ball: 1, mark: '/' }))).toMatchObject({
      frame: 2,
      path: ['mark'],
    });
  });

  test('mends a bad frame from its bad ball or an earlier one, and leaves other bad frames', () => {
    const sheet = [[7, 5], 'X', [11, 3]];
    expect(setBall(sheet, { frame: 1, ball: 1, roll: 4 })).toEqual([[4, 5], 'X', [11, 3]]);
    expect(setBall(sheet, { frame: 2, ball: 1, roll: 10 })).toEqual([[7, 5], [10], [11, 3]]);
    expect(setBall([null, [3, 4]], { frame: 1, ball: 1, roll: 1 })).toEqual([[1], [3, 4]]);
    expect(refusal(() => setBall(sheet, { frame: 3, ball: 2, roll: 1 })).path).toEqual([2, 0]);
  });

  test('drops neither a list of standing pins nor an eleventh frame', () => {
    expect(refusal(() => setBall([], { frame: 1, ball: 1, roll: 8, standing: [7, 10] })).code).toBe(
      'unknown-field',
    );
    expect(refusal(() => setBall(Array(11).fill([1, 1]), { frame: 1, ball: 1, roll: 8 })).code).toBe(
      'game-over',
    );
  });
});

test('checkSheet has a problem, and throws none, for whatever is no sheet', () => {
  for (const junk of [
    ...JUNK,
    [7, 5],
    { rolls: [], variant: 'nine-pin' },
    Object.assign(Array(2 ** 32 - 1), [[1]]),
  ])
    expect(checkSheet(junk)[0]).toMatchObject(refusalOf(() => score(junk, gaps)));
});

describe.each(VARIANTS)('an editor of %s', (variant) => {
  const options = { variant, gaps: true };
  const box = { frame: fc.integer({ min: 1, max: 10 }), ball: fc.constantFrom(1, 1, 2, 2, 3) };
  const presses = fc.array(
    fc.record({ ...box, mark: fc.constantFrom(...'0123456789X/-F?', '', '11', '13') }),
    { maxLength: 60, size: 'max' },
  );

  /** A key that is refused stays in its box as typed, as it would in a form. */
  function press(sheet, change) {
    if (!refusalOf(() => setBall(sheet, change, options))) return setBall(sheet, change, options);
    const balls = [...sheet[change.frame - 1]];
    balls[change.ball - 1] = /^\d+$/.test(change.mark) ? Number(change.mark) : `?${change.mark}`;
    return sheet.with(
      change.frame - 1,
      Array.from(balls, (ball) => ball ?? null),
    );
  }

  test('never loses a frame that it did not touch, and can always draw the sound ones', () => {
    let mended = 0;
    const property = fc.property(presses, (changes) => {
      let [sheet, bad] = [Array(10).fill([]), []];
      for (const change of changes) {
        const next = press(deepFreeze(sheet), change);
        expect(next.toSpliced(change.frame - 1, 1)).toEqual(sheet.toSpliced(change.frame - 1, 1));
        const nowBad = checkSheet(next, options).map(({ frame }) => frame);
        expect(nowBad.length === 0).toBe(!refusalOf(() => score(next, options)));
        const sound = next.map((balls, i) => (nowBad.includes(i + 1) ? [] : balls));
        expect(scorecard(sound, options).frames.map(({ rolls }) => rolls)).toEqual(sound);
        if (nowBad.length < bad.length) mended++;
        [sheet, bad] = [next, nowBad];
      }
    });
    fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 4 });
    expect(mended).toBeGreaterThan(0);
  });
});
