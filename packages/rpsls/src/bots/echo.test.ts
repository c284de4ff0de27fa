import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Echo } from './echo';

/** Where the longest ending of a text that has come before was last followed by something. */
function sequelAt(text: string) {
  for (let start = 1; start < text.length; start++) {
    const ending = text.slice(start);
    const at = text.slice(0, -1).lastIndexOf(ending);
    if (at >= 0) return at + ending.length;
  }
  return -1;
}

test('an echo finds what a search of the whole history finds', () => {
  const holds = fc.property(fc.array(fc.nat(2), { maxLength: 60, size: 'max' }), (marks) => {
    const echo = new Echo(({ opponent }) => opponent);
    const rounds = marks.map((opponent) => ({ opponent, bot: 0 }));
    for (let end = 1; end <= rounds.length; end++) {
      expect(echo.sequel(rounds.slice(0, end))).toBe(rounds[sequelAt(marks.slice(0, end).join(''))]);
    }
  });
  fc.assert(holds);
});

test.each([
  [1000, true],
  [1001, false],
])('a round %i back is heard: %s', (distance, heard) => {
  const rounds = Array.from({ length: distance + 1 }, (_, i) => ({ opponent: i % distance, bot: 0 }));
  expect(new Echo(({ opponent }) => opponent).sequel(rounds)).toBe(heard ? rounds[1] : undefined);
});
