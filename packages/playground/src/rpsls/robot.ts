import { newGame, playRound, status, type Weapon } from '@games/rpsls';
import { createBot } from '@games/rpsls/bots';
import type { Duel } from './save';

export const MATCHES_REMEMBERED = 20;

/** Five rounds show few habits, so the robot is given the recent matches as one long one. */
export function robotWeapon({ earlier, game, level }: Duel): Weapon {
  const rounds = [...earlier, game].flatMap((match) => status(match).rounds);
  const seen = rounds.reduce(
    (long, { a, b }) => playRound(long, a, b),
    newGame({ rounds: rounds.length + 1 }),
  );
  return createBot(level)(seen).weapon;
}
