import { newGame, playRound, restore, seededRandom, WEAPONS, type Weapon } from '@games/rpsls';
import { createBot } from '@games/rpsls/bots';
import type { Race } from './race';

function savedMatch(rounds: number): string {
  const random = seededRandom('rpsls');
  const weapon = (): Weapon => WEAPONS[Math.floor(random() * WEAPONS.length)] as Weapon;
  let game = newGame({ rounds });
  for (let round = 0; round < rounds; round++) game = playRound(game, weapon(), weapon());
  return JSON.stringify(game);
}

function botMatch(rounds: number): number {
  const random = seededRandom('bots');
  const [a, b] = [createBot('adaptive', { player: 'a', random }), createBot('adaptive', { random })];
  let game = newGame({ rounds });
  for (let round = 0; round < rounds; round++) game = playRound(game, a(game).weapon, b(game).weapon);
  return game.moves.length;
}

export function* rpslsRaces(): Generator<Race> {
  const [long, short] = [savedMatch(10_000), savedMatch(1000)];
  yield {
    work: 'restore 10,000 rounds / 1,000',
    target: 'at most 15',
    unequal: true,
    ours: () => restore(long).moves.length,
    peer: () => restore(short).moves.length,
  };
  yield {
    work: 'adaptive bots play 10,000 rounds / 1,000',
    target: 'at most 15',
    unequal: true,
    ours: () => botMatch(10_000),
    peer: () => botMatch(1000),
  };
}
