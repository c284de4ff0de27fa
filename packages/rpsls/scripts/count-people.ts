// Counts what recorded people chose next, and writes the adaptive RPSLS bot's people.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEPTH, shiftBetween, situationsOf } from '../src/bots/situations';

const FILE = new URL('../src/bots/people.json', import.meta.url);
/** The ring of the classic game. */
const RING = 'RPS';

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Name the file of recorded games.');
  process.exit(2);
}

// npm runs a script from its package's folder, and keeps the caller's in INIT_CWD.
const text = readFileSync(resolve(process.env.INIT_CWD ?? '.', path), 'utf8');
const games: { a: string; b: string }[] = JSON.parse(text).games;
// The second, fourth and so on are held out, for the benchmark.
const tuning = games.filter((_, i) => i % 2 === 0);
if (!tuning.every(({ a, b }) => /^[RPS]+$/.test(a + b) && a.length === b.length)) {
  console.error(`In ${path}, each game's a and b must be as many of the letters R, P and S.`);
  process.exit(1);
}

// The latest round has 3 ways to end, and each before it 9 ways to end and to lead on. Each row has 3 shifts.
const counts = Array.from({ length: DEPTH }, (_, back): number[] => Array(3 * 9 ** back * 3).fill(0));
for (const { a, b } of tuning) {
  const rounds = [...a].map((letter, i) => ({
    opponent: RING.indexOf(letter),
    bot: RING.indexOf(b.charAt(i)),
  }));
  rounds.forEach(({ opponent }, i) => {
    const last = rounds[i - 1];
    if (!last) return;
    const shift = shiftBetween(last.opponent, opponent, RING.length);
    situationsOf(rounds.slice(0, i), RING.length).forEach((row, back) => {
      ((counts[back] as number[])[3 * row + shift] as number)++;
    });
  });
}
writeFileSync(FILE, JSON.stringify(counts));
console.log(`Counted the rounds of ${tuning.length} people`);
