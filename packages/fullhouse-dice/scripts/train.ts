// Learns the dice expert's weights by self-play and writes them into the library. Arguments: the sizes.
import { readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '../src';
import { blankModel } from '../src/bots/model';
import { Fit } from './fit';
import { type Lesson, playGame } from './self-play';

const FILE = new URL('../src/bots/weights.json', import.meta.url);

const GAMES: Readonly<Record<string, number>> = { 3: 30_000, 4: 30_000, 5: 80_000, 6: 30_000, 7: 20_000 };

/** Each game is followed by a few steps of descent, each on a batch drawn from the latest lessons. */
const [STEPS, BATCH, MEMORY] = [2, 64, 20_000];
const FIRST_RATE = 0.01;

function train(size: number, games: number): Float64Array {
  const random = seededRandom(`train ${size}`);
  const model = blankModel(size);
  const fit = new Fit(model);
  const lessons: Lesson[] = [];
  let learned = 0;
  for (let game = 0; game < games; game++) {
    for (const lesson of playGame(model, random)) lessons[learned++ % MEMORY] = lesson;
    for (let step = 0; step < STEPS; step++) {
      for (let i = 0; i < BATCH; i++) fit.study(lessons[Math.floor(random() * lessons.length)] as Lesson);
      fit.descend(FIRST_RATE * (1 - game / games));
    }
  }
  return fit.weights;
}

const asked = process.argv.slice(2);
for (const size of asked.length ? asked : Object.keys(GAMES)) {
  const games = Object.hasOwn(GAMES, size) && GAMES[size];
  if (!games) {
    console.error(`There is no size "${size}". Choose from: ${Object.keys(GAMES).join(', ')}`);
    process.exit(2);
  }
  const start = process.cpuUsage();
  const hundredths = Array.from(train(Number(size), games), (weight) => Math.round(100 * weight));
  const all = { ...JSON.parse(readFileSync(FILE, 'utf8')), [size]: hundredths.join(' ') };
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
  const seconds = Math.round(process.cpuUsage(start).user / 1e6);
  console.log(`Size ${size}: ${hundredths.length} weights from ${games} games in ${seconds} s of CPU`);
}
