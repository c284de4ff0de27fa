import { type Game, type Move, newGame, play, seededRoll, status } from '@games/fullhouse-dice';

/** A game, and the seed that fixes its dice. Reloading the page therefore never rolls again. */
export interface Deal {
  seed: string;
  game: Game;
}

/** Rolls if the game is waiting for dice. */
export function rolled({ seed, game }: Deal): Deal {
  const { phase, round } = status(game);
  return { seed, game: phase === 'roll' ? play(game, seededRoll(seed, round)) : game };
}

export function newDeal(seed: string = Math.random().toString(36).slice(2)): Deal {
  return rolled({ seed, game: newGame() });
}

export function playOn({ seed, game }: Deal, move: Move): Deal {
  return rolled({ seed, game: play(game, move) });
}

/** The player's own date, such as 2027-01-01. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Today's game, unless an earlier day's is half played. */
export function dailyDeal(saved: Deal): Deal {
  const { over, moves } = status(saved.game);
  const halfPlayed = !over && moves.some(({ type }) => type !== 'roll');
  return halfPlayed || saved.seed === today() ? saved : newDeal(today());
}
