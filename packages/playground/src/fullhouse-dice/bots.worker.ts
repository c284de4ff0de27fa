import { type Game, seededRandom, status } from '@games/fullhouse-dice';
import { createBot, rankMoves, review } from '@games/fullhouse-dice/bots';
import { answer } from '../workers/answer';
import { type Deal, newDeal, playOn } from './deal';

// Seeding the expert too gives it one score for one set of dice.
function expertScore({ seed }: Deal): number {
  const expert = createBot('expert', { random: seededRandom(seed) });
  let deal = newDeal(seed);
  while (!status(deal.game).over) deal = playOn(deal, expert(deal.game));
  return status(deal.game).score.total;
}

const tasks = { expertScore, review, hint: (game: Game) => rankMoves(game)[0]?.move };

export type Tasks = typeof tasks;

answer(tasks);
