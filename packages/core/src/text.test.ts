import { expect, test } from 'vitest';
import { expectRefusal } from './testing';
import { readTyped } from './text';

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
