// Counts what recorded people chose next, and writes the adaptive RPSLS bot's people.json.
import { writeFileSync } from 'node:fs';
import { DEPTH, shiftBetween, situationsOf } from '../../../rpsls/src/bots/situations';
import { readRecorded } from '../rpsls-recorded';

const FILE = new URL('../../../rpsls/src/bots/people.json', import.meta.url);
/** The ring of the classic game. */
const RING = 'RPS';

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Name the file of recorded games.');
  process.exit(2);
}

// The latest round has 3 ways to end, and each before it 9 ways to end and to lead on. Each row has 3 shifts.
const counts = Array.from({ length: DEPTH }, (_, back): number[] => Array(3 * 9 ** back * 3).fill(0));
const { tuning } = readRecorded(path);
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
writeFileSync(FILE, `[\n${counts.map((rows) => JSON.stringify(rows)).join(',\n')}\n]\n`);
console.log(`Counted the rounds of ${tuning.length} people`);
