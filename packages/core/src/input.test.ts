import { expect, test } from 'vitest';
import { checkKnown, isWhole, oneOf, readCount, readOptions, readTyped } from './input';
import { printable, show } from './show';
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
    { details: { reason: 'not-a-choice', choices: ['a', 'b'], given: '"c"' }, path: ['c'] },
  );
  for (const junk of [null, [], 'a']) {
    expectRefusal(
      () => readOptions(junk, 'a'),
      'bad-option',
      `Options must be an object, not ${show(junk)}`,
      { details: { reason: 'not-options', given: show(junk) } },
    );
  }
});

test('the first choice is the default', () => {
  expect([oneOf(undefined, ['a', 'b'], 'It'), oneOf('b', ['a', 'b'], 'It')]).toEqual(['a', 'b']);
});

test('a count starts at 1', () => {
  expect(readCount(1, 'laps')).toBe(1);
  expectRefusal(() => readCount(0, 'laps'), 'bad-option', 'laps must be a whole number from 1, not 0', {
    details: { reason: 'not-a-count', option: 'laps', given: '0' },
    path: ['laps'],
  });
});

test('an unknown field is named', () => {
  checkKnown({ a: 1 }, ['a', 'b']);
  expectRefusal(
    () => checkKnown({ a: 1, c: 2 }, ['a', 'b']),
    'unknown-field',
    '"c" is not one of the fields a, b',
    {
      details: { reason: 'unknown-field', fields: ['a', 'b'], given: '"c"' },
      path: ['c'],
    },
  );
});

test('printable keeps every script, and nothing that a terminal obeys', () => {
  expect(printable('Zoë 👩‍👧 李\x1b[2J\u202e\n')).toBe('Zoë 👩‍👧 李\ufffd[2J\ufffd\ufffd');
});

test('typed text is trimmed and in lower case', () => {
  expect(readTyped(' Roll 3 5'.padEnd(65_536))).toBe('roll 3 5');
});

test('anything else is refused', () => {
  expectRefusal(() => readTyped(5), 'bad-move', 'Expected a text, not 5', {
    details: { reason: 'not-a-text', given: '5' },
  });
  expectRefusal(() => readTyped(' '.repeat(65_537)), 'too-large', 'A text can be 64 KiB at most', {
    details: { reason: 'text-too-large', most: 65_536 },
  });
});
