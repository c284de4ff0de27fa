import { pickOne } from '@games/core';
import { describe, expect, test } from 'vitest';
import { beats, outcome, type Random, seededRandom, VARIANTS, type Weapon } from '..';
import { weaponsOf } from '../weapons';
import { adaptive } from './strategies';

const NET_WINS = { win: 1, draw: 0, loss: -1 };

/** `foresee` is what the bot would choose now with the given draws, as a copy of it could tell. */
type Opponent = (now: {
  round: number;
  own: Weapon;
  bot: Weapon;
  random: Random;
  foresee: (random: Random) => Weapon;
}) => Weapon;

describe.each(VARIANTS)('adaptive in %s', (variant) => {
  const weapons = weaponsOf(variant);
  const next = (weapon: Weapon) => weapons[(weapons.indexOf(weapon) + 1) % weapons.length] as Weapon;
  const anyWeapon = (random: Random, wanted: (weapon: Weapon) => boolean) =>
    pickOne(weapons.filter(wanted), random);
  const beating = (other: Weapon, random: Random) => anyWeapon(random, (weapon) => beats(weapon, other));

  /** The bot's net wins a round, from round `from` on. */
  function netWins(opponent: Opponent, rounds: number, from = 0): number {
    const strategy = adaptive(variant);
    const [random, botRandom] = [seededRandom('opponent'), seededRandom('bot')];
    let [own, bot]: [Weapon, Weapon] = ['rock', 'rock'];
    let net = 0;
    for (let round = 0; round < rounds; round++) {
      own = opponent({ round, own, bot, random, foresee: strategy.choose });
      bot = strategy.choose(botRandom);
      strategy.learn(bot, own);
      if (round >= from) net += NET_WINS[outcome(bot, own)];
    }
    return net / (rounds - from);
  }

  test.each<[string, Opponent]>([
    ['never changes', () => 'paper'],
    ['cycles', ({ own }) => next(own)],
    ['repeats a run of seven', ({ round }) => weapons[[0, 0, 2, 1, 0, 2, 2][round % 7] as number] as Weapon],
    ['stays on a win and else takes the next weapon', ({ own, bot }) => (beats(own, bot) ? own : next(own))],
    ["copies the bot's last", ({ bot }) => bot],
  ])('wins nearly every round from one who %s', (_, opponent) => {
    expect(netWins(opponent, 300)).toBeGreaterThan(0.85);
  });

  test('nets most of the 0.3 to be had from one who adds that much rock', () => {
    expect(
      netWins(({ random }) => (random() < 0.3 ? 'rock' : pickOne(weapons, random)), 3000),
    ).toBeGreaterThan(0.22);
  });

  test('sets aside what people do when the opponent merely has a favourite', () => {
    const opponent: Opponent = ({ random }) => (random() < 0.25 ? 'rock' : pickOne(weapons, random));
    expect(netWins(opponent, 2000)).toBeGreaterThan(0.19);
  });

  test('follows a run too long for any short cue', () => {
    const source = seededRandom('run');
    const run = Array.from({ length: 60 }, () => pickOne(weapons.slice(0, 2), source));
    expect(netWins(({ round }) => run[round % run.length] as Weapon, 400, 200)).toBeGreaterThan(0.95);
  });

  test('outguesses one who counts what it chose after its last weapon', () => {
    const counts = new Map(weapons.map((weapon) => [weapon, weapons.map(() => 0)]));
    let row = weapons.map(() => 0);
    const opponent: Opponent = ({ bot, random }) => {
      row[weapons.indexOf(bot)]++;
      row = counts.get(bot);
      return beating(weapons[row.indexOf(Math.max(...row))], random);
    };
    expect(netWins(opponent, 600)).toBeGreaterThan(0.45);
  });

  test('punishes one who stays on a win and else shifts at random', () => {
    const opponent: Opponent = ({ own, bot, random }) =>
      beats(own, bot) ? own : anyWeapon(random, (weapon) => weapon !== own);
    expect(netWins(opponent, 3000)).toBeGreaterThan(0.3);
  });

  test.each<[string, Opponent]>([
    ['counters a copy of it', ({ foresee, random }) => beating(foresee(random), random)],
    [
      'counters its best reply',
      ({ foresee, random }) =>
        beating(
          foresee(() => 0),
          random,
        ),
    ],
    [
      'feeds it wins to keep its trust, then cashes them in',
      ({ round, foresee, random }) => {
        const reply = foresee(() => 0);
        return round % 2 ? anyWeapon(random, (weapon) => beats(reply, weapon)) : beating(reply, random);
      },
    ],
  ])('loses under 0.1 a round to one who %s', (_, opponent) => {
    expect(netWins(opponent, 3000)).toBeGreaterThan(-0.1);
  });

  test('comes back from uniform play when the opponent falls into a habit', () => {
    const opponent: Opponent = ({ round, foresee, random }) =>
      round < 500
        ? beating(
            foresee(() => 0),
            random,
          )
        : 'rock';
    expect(netWins(opponent, 650, 550)).toBeGreaterThan(0.85);
  });

  test('goes by its own forecasts, not by rounds that someone else lost', () => {
    const strategy = adaptive(variant);
    for (let round = 0; round < 50; round++) strategy.learn('scissors', 'rock');
    for (const draw of [0, 0.5, 0.999])
      expect(
        outcome(
          strategy.choose(() => draw),
          'rock',
        ),
      ).toBe('win');
  });
});
