import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bowl } from '../input/rolls';
import { copyLine, newLine } from './line';
import { ballsOwed } from './scoring';
import { totalOf } from './total';
import { isOver } from './turn';
import { TEN_PIN } from './variants';

/** How many games without fouls end on each score, by the library's own rules. */
function countGames() {
  const counts = Array(301).fill(0n);
  // Games at the same turn with the same bonuses due go on alike, so one stands for them all.
  let situations = [{ line: newLine(TEN_PIN), games: counts.with(0, 1n) }];
  while (situations.length) {
    const following = new Map();
    for (const { line, games } of situations) {
      for (let pins = 0; pins <= line.standing; pins++) {
        const next = copyLine(line);
        bowl(next, pins);
        const owed = next.frames.slice(-2).map((frame) => ballsOwed(frame, next.frames, TEN_PIN.scoring));
        const key = `${[next.frame, next.ball, next.attempt, next.standing, owed]}`;
        if (!isOver(next) && !following.has(key))
          following.set(key, { line: next, games: Array(301).fill(0n) });
        const into = following.get(key)?.games ?? counts;
        const gain = totalOf(next) - totalOf(line);
        for (const [total, count] of games.entries()) if (count) into[total + gain] += count;
      }
    }
    situations = [...following.values()];
  }
  return counts;
}

test('there are 5,726,805,883,325,784,576 games, and 77 is the commonest score', () => {
  const counts = countGames();
  expect(counts.reduce((a, b) => a + b)).toBe(5_726_805_883_325_784_576n);
  expect(counts.filter((count) => count >= counts[77])).toHaveLength(1);
  expect([counts[0], counts[1], counts[300]]).toEqual([1n, 20n, 1n]);
});

// Outside data stays outside the project; this names a JSON file of every count (OEIS A060853).
const published = process.env.BOWLING_DISTRIBUTION;

test.skipIf(!published)('every score has its published count', () => {
  expect(countGames().map(String)).toEqual(JSON.parse(readFileSync(published, 'utf8')).counts);
});
