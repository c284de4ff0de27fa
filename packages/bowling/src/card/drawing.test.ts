import { JUNK, playAll, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games } from '../bowling.model';
import * as bowling from '../index';

const { parse, renderSheet, VARIANTS } = bowling;

test('a whole game', () => {
  expect(`\n${renderSheet(parse('X 8/ 36 X 9/ 8/ X 9/ 9G XXX'), { miss: 'G' })}`).toBe(`
   1     2     3     4     5     6     7     8     9     10
+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+
| X   | 8 / | 3 6 | X   | 9 / | 8 / | X   | 9 / | 9 G | X X X |
|  20 |  33 |  42 |  62 |  80 | 100 | 120 | 139 | 148 |   178 |
+-----+-----+-----+-----+-----+-----+-----+-----+-----+-------+`);
});

test('named bowlers, with a split, from rolls or from a lane', () => {
  const sheet = renderSheet([
    { name: 'Ann', rolls: parse('S8-') },
    { name: 'Bo\x1b[2J', rolls: [10] },
  ]);
  expect(`\n${sheet}`).toBe(`
    1      2     3     4     5     6     7     8     9     10
Ann
+-------+-----+-----+-----+-----+-----+-----+-----+-----+-------+
| (8) - |     |     |     |     |     |     |     |     |       |
|     8 |     |     |     |     |     |     |     |     |       |
+-------+-----+-----+-----+-----+-----+-----+-----+-----+-------+
Bo\ufffd[2J
+-------+-----+-----+-----+-----+-----+-----+-----+-----+-------+
| X     |     |     |     |     |     |     |     |     |       |
|       |     |     |     |     |     |     |     |     |       |
+-------+-----+-----+-----+-----+-----+-----+-----+-----+-------+`);
  expect(renderSheet(playAll(bowling, parse('S8- X'), { players: ['Ann', 'Bo\x1b[2J'] }))).toBe(sheet);
});

test('no rolls give a blank sheet', () => {
  expect(renderSheet([]).split('\n').slice(2, 4)).toEqual(Array(2).fill(`${'|     '.repeat(10)}  |`));
});

test.each(VARIANTS)('in %s the boxes of all bowlers line up and show the running totals', (variant) => {
  const property = fc.property(fc.array(games(variant), { minLength: 1, maxLength: 3 }), (all) => {
    const lines = renderSheet(
      all.map((rolls) => ({ name: '名前', rolls })),
      { variant },
    ).split('\n');
    const boxed = lines.filter((line) => /^[+|]/.test(line));
    expect(new Set(boxed.map((line) => line.replace(/[^+|]/g, ' ').replaceAll('+', '|'))).size).toBe(1);
    const totals = boxed[2]
      .split('|')
      .slice(1, -1)
      .map((box) => (box.trim() ? Number(box) : null));
    expect(totals).toEqual(bowling.scorecard(all[0], { variant }).frames.map((frame) => frame.runningTotal));
  });
  fc.assert(property, { numRuns: 25 });
});

test('junk is refused', () => {
  for (const junk of [...JUNK, undefined]) refusal(() => renderSheet(junk));
  expect(refusal(() => renderSheet([{ name: 'Ann', rolls: [] }, null])).code).toBe('bad-player');
});
