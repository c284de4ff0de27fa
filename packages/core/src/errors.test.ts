import { expect, test } from 'vitest';
import { fail, failWithin, isRulesError, RulesError, refusalOf, under } from './errors';
import { expectRefusal, JUNK, refusal } from './testing';

test('an error has a name, a code, a message and a place, whether thrown or made', () => {
  const made = new RulesError('bad-move', 'Not now', { round: 2 });
  for (const error of [made, refusal(() => fail('bad-move', 'Not now', { round: 2 }))]) {
    expect(error).toBeInstanceOf(Error);
    expect(Object.getPrototypeOf(error)).toBe(RulesError.prototype);
    expect({ ...error, text: `${error}` }).toEqual({
      name: 'RulesError',
      code: 'bad-move',
      details: { reason: 'bad-move' },
      path: [],
      round: 2,
      text: 'RulesError: Not now',
    });
  }
});

test('nothing else is a RulesError', () => {
  for (const value of [...JUNK, undefined, new TypeError('no')]) {
    expect([isRulesError(value), value instanceof RulesError]).toEqual([false, false]);
  }
});

test('failWithin adds to the place', () => {
  const inner = new RulesError('bad-move', 'Not now', { round: 2 });
  expectRefusal(() => failWithin(inner, { where: 'Game 3', game: 3 }), 'bad-move', 'Game 3: Not now', {
    round: 2,
    game: 3,
  });
});

test('a fault in the code is never passed off as a refusal', () => {
  expect(() => failWithin(new TypeError('oops'), { where: 'Game 3' })).toThrow(TypeError);
  expect(() => refusalOf(() => null.field)).toThrow(TypeError);
  expect(refusalOf(() => 1)).toBeUndefined();
  expect(refusalOf(() => fail('bad-move', 'Not now', { round: 2 }))).toStrictEqual({
    code: 'bad-move',
    message: 'Not now',
    details: { reason: 'bad-move' },
    path: [],
    round: 2,
  });
});

test('details travel with the error: outwards, into a refusal and through JSON', () => {
  const details = { reason: 'too-low', least: 3 };
  const attempt = () =>
    failWithin(new RulesError('bad-move', 'Too low', { details }), { where: 'Game 3', game: 3 });
  const fields = { code: 'bad-move', message: 'Game 3: Too low', game: 3, details, path: [] };
  expect(refusalOf(attempt)).toStrictEqual(fields);
  expect(JSON.parse(JSON.stringify(refusal(attempt)))).toStrictEqual({ name: 'RulesError', ...fields });
});

test('a path grows on the way out', () => {
  const inner = () => fail('bad-move', 'Too low', { path: ['pins'] });
  const attempt = () => under(['games', 0], () => failWithin(refusal(inner), { where: 'Ball 3', path: [2] }));
  expect(refusal(attempt).path).toEqual(['games', 0, 2, 'pins']);
  expect(under(['games'], () => 7)).toBe(7);
  expect(() => under(['games'], () => null.field)).toThrow(TypeError);
});
