import { expect, test } from 'vitest';
import { isWhole, oneOf, readOptions, show } from './input';
import { expectRefusal } from './testing';

test.each([
  ['7', '"7"'],
  ['a'.repeat(40), `"${'a'.repeat(40)}"`],
  ['a'.repeat(41), `"${'a'.repeat(40)}…"`],
  ['\x1b[2J\u202e\x9b', '"?[2J??"'],
  [[1], 'a list'],
  [Object.create(null), 'an object'],
  [Math.max, 'an object'],
  [Symbol('s'), 'Symbol(s)'],
  [null, 'null'],
])('show %#', (value, text) => expect(show(value)).toBe(text));

test('isWhole takes both bounds and nothing but numbers', () => {
  expect([0, 1, 2, 2.5, 3, 4, '2', 2n, Number.NaN].filter((value) => isWhole(value, 1, 3))).toEqual([
    1, 2, 3,
  ]);
});

test('options are an object of known fields', () => {
  expect([readOptions(undefined, 'a'), readOptions({ a: 1 }, 'a', 'b')]).toEqual([{}, { a: 1 }]);
  expectRefusal(
    () => readOptions({ c: 1 }, 'a', 'b'),
    'bad-option',
    'An option must be one of a, b, not "c"',
  );
  for (const junk of [null, [], 'a']) {
    expectRefusal(() => readOptions(junk, 'a'), 'bad-option', `Options must be an object, not ${show(junk)}`);
  }
});

test('the first choice is the default', () => {
  expect([oneOf(undefined, ['a', 'b'], 'It'), oneOf('b', ['a', 'b'], 'It')]).toEqual(['a', 'b']);
});
