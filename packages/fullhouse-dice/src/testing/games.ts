import { randomGames } from '@games/core/testing';
import fc from 'fast-check';
import * as dice from '..';
import type { Bot } from '../bots';

const { newGame, play, seededRoll, status } = dice;

export const SIZES = [3, 4, 5, 6, 7];

/** The states of a game of random moves in which there are dice to place. */
export function randomTurns(size: number): fc.Arbitrary<dice.Game[]> {
  return randomGames(dice, { size }).map((states) => states.filter((game) => status(game).phase === 'place'));
}

/** One of those states. Many games with one state each find more than a few with all of theirs. */
export function randomTurn(size: number): fc.Arbitrary<dice.Game> {
  return randomTurns(size).chain((turns) => fc.constantFrom(...turns));
}

/** Every state of a game that a bot plays on seeded dice. */
export function botGame(bot: Bot, size: number, seed: number): dice.Game[] {
  let game = newGame({ size });
  const states = [game];
  for (let now = status(game); !now.over; now = status(game)) {
    game = play(game, now.phase === 'roll' ? seededRoll(`test ${seed}`, now.round) : bot(game));
    states.push(game);
  }
  return states;
}

export function finalScore(states: dice.Game[]): number {
  return status(states.at(-1) as dice.Game).score.total;
}

export function mean(count: number, each: (i: number) => number): number {
  return Array.from({ length: count }, (_, i) => each(i)).reduce((sum, value) => sum + value) / count;
}
