// Strength and speed of the adaptive RPSLS bot: the figures in docs/performance.md.
// An optional argument names recorded games: { "games": [{ "a": "RPS…", "b": "SSR…" }] }, `a` being a person.
import {
  beats,
  type Game,
  newGame,
  outcome,
  playRound,
  type Random,
  restore,
  seededRandom,
  type Variant,
  WEAPONS,
  type Weapon,
} from '@games/rpsls';
import { createBot } from '@games/rpsls/bots';
import { MODELLERS } from './rpsls-modellers';
import { type Recorded, readRecorded } from './rpsls-recorded';

const MATCHES = 20;
const ROUNDS = 1000;
const NET_WINS = { win: 1, draw: 0, loss: -1 };
const LETTERS: Record<string, Weapon> = { R: 'rock', P: 'paper', S: 'scissors' };

type Opponent = (game: Game, last?: { a: Weapon; b: Weapon }) => Weapon;

function pick(weapons: readonly Weapon[], random: Random): Weapon {
  return weapons[Math.floor(random() * weapons.length)] as Weapon;
}

const after = (weapon: Weapon): Weapon => WEAPONS[(WEAPONS.indexOf(weapon) + 1) % 5] as Weapon;
const beating = (weapon: Weapon): Weapon[] => WEAPONS.filter((other) => beats(other, weapon));

const OPPONENTS: Record<string, (random: Random) => Opponent> = {
  constant: () => () => 'rock',
  cycle: () => (_, last) => after(last?.a ?? 'rock'),
  'rock 40% of the time': (random) => () => (random() < 0.25 ? 'rock' : pick(WEAPONS, random)),
  'win-stay-lose-shift': (random) => (_, last) =>
    last && beats(last.a, last.b)
      ? last.a
      : pick(
          WEAPONS.filter((weapon) => weapon !== last?.a),
          random,
        ),
  'win-stay, else the next weapon': () => (_, last) =>
    !last ? 'rock' : beats(last.a, last.b) ? last.a : after(last.a),
  "beats the bot's last": (random) => (_, last) => pick(last ? beating(last.b) : WEAPONS, random),
  uniform: (random) => () => pick(WEAPONS, random),
  'counters a copy of the bot': (random) => {
    const copy = createBot('adaptive', { random });
    return (game) => pick(beating(copy(game).weapon), random);
  },
  'counters its best reply': (random) => {
    // A draw of 0 follows the forecast whenever the bot trusts it at all.
    const copy = createBot('adaptive', { random: () => 0 });
    return (game) => pick(beating(copy(game).weapon), random);
  },
};

/** The mean and its standard error. */
function summary(figures: number[]): string {
  const mean = figures.reduce((a, b) => a + b) / figures.length;
  const variance = figures.reduce((total, figure) => total + (figure - mean) ** 2, 0) / (figures.length - 1);
  return `${mean.toFixed(3)} ± ${Math.sqrt(variance / figures.length).toFixed(3)}`;
}

/** Net wins in each round of a live match. */
function liveMatch(opponent: Opponent, variant: Variant, seed: number): number[] {
  const bot = createBot('adaptive', { random: seededRandom(seed) });
  let game = newGame({ variant, rounds: ROUNDS });
  let last: Parameters<Opponent>[1];
  return Array.from({ length: ROUNDS }, () => {
    last = { a: opponent(game, last), b: bot(game).weapon };
    game = playRound(game, last.a, last.b);
    return NET_WINS[outcome(last.b, last.a)];
  });
}

/** Net wins a round for a bot that sees the recorded rounds so far and answers the person's next weapon. */
function recordedMatch({ a, b }: Recorded, random: Random): number {
  const bot = createBot('adaptive', { random });
  let game = newGame({ variant: 'classic', rounds: a.length });
  let net = 0;
  for (let round = 0; round < a.length; round++) {
    const person = LETTERS[a.charAt(round)] as Weapon;
    net += NET_WINS[outcome(bot(game).weapon, person)];
    game = playRound(game, person, LETTERS[b.charAt(round)] as Weapon);
  }
  return net / a.length;
}

/** The same for a person's rounds cut into matches of five, each met by a new bot. */
function shortMatches({ a, b }: Recorded, random: Random): number {
  const nets = Array.from({ length: Math.floor(a.length / 5) }, (_, i) =>
    recordedMatch({ a: a.slice(5 * i, 5 * i + 5), b: b.slice(5 * i, 5 * i + 5) }, random),
  );
  return nets.reduce((total, net) => total + net) / nets.length;
}

function reportPeople(path: string): void {
  const random = seededRandom('people');
  console.log('Net wins a round against recorded people');
  console.table(
    Object.entries(readRecorded(path)).map(([half, games]) => ({
      half,
      'five rounds': summary(games.map((game) => shortMatches(game, random))),
      'whole match': summary(games.map((game) => recordedMatch(game, random))),
    })),
  );
}

function reportLive(variant: Variant, opponents: typeof OPPONENTS): void {
  console.log(`Net wins a round in ${MATCHES} ${variant} matches, by the rounds played`);
  console.table(
    Object.entries(opponents).map(([opponent, create]) => {
      const matches = Array.from({ length: MATCHES }, (_, i) =>
        liveMatch(create(seededRandom(`a${i}`)), variant, i),
      );
      const over = (rounds: number): string =>
        summary(matches.map((nets) => nets.slice(0, rounds).reduce((a, b) => a + b) / rounds));
      return { opponent, 'first 100': over(100), [`all ${ROUNDS}`]: over(ROUNDS) };
    }),
  );
}

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function reportTimes(): void {
  const random = seededRandom('times');
  const bot = createBot('adaptive', { random });
  const times: number[] = [];
  let game = newGame({ rounds: 10_000 });
  while (times.length < 9999) {
    times.push(milliseconds(() => bot(game)));
    game = playRound(game, pick(WEAPONS, random), pick(WEAPONS, random));
  }
  for (const end of [1000, 10_000]) {
    const median = times.slice(end - 500, end).sort((a, b) => a - b)[250] as number;
    console.log(`A move near round ${end}: ${(1000 * median).toFixed(0)} µs`);
  }
  const restored = restore(game);
  console.log(`A move on a copy of that match: ${milliseconds(() => bot(restored)).toFixed(1)} ms`);
  const start = process.cpuUsage();
  createBot('adaptive')(game);
  console.log(`Learning it anew: ${(process.cpuUsage(start).user / 1000).toFixed(0)} ms of CPU`);
}

const [path] = process.argv.slice(2);
if (path) reportPeople(path);
reportLive('rpsls', OPPONENTS);
reportLive('classic', MODELLERS);
reportTimes();
