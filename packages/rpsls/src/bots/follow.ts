import { movesOf } from '@games/core';
import { FORMAT, type Game } from '../game';
import { choose, MAX_ROUNDS, type Match, type Move, type Player, type Round } from '../match';
import { type Variant, weaponsOf } from '../weapons';
import type { Strategy } from './strategies';

/** A game as far as it has been read, and the strategy that has learned its finished rounds. */
export interface Reading {
  readonly options: Game['options'];
  readonly match: Match;
  readonly strategy: Strategy;
  count: number;
  last?: Move;
}

function emptyMatch({ variant, rounds: limit = MAX_ROUNDS, firstTo = Infinity }: Game['options']): Match {
  return { weapons: weaponsOf(variant), limit, firstTo, rounds: [], scores: { a: 0, b: 0 } };
}

/** Follows a match for one player, reading only the moves that are new since the last call. */
export function follow(player: Player, newStrategy: (variant: Variant) => Strategy): (game: Game) => Reading {
  let reading: Reading | undefined;
  return (game) => {
    const moves = movesOf(game, FORMAT);
    const { options } = game;
    // `play` makes a new object of each move and later games share it, so the same object in the same
    // place proves the same moves before it. Anything else is learned again from the start.
    if (reading?.options !== options || moves[reading.count - 1] !== reading.last) {
      reading = { options, match: emptyMatch(options), strategy: newStrategy(options.variant), count: 0 };
    }
    const { match, strategy } = reading;
    for (const move of moves.slice(reading.count)) {
      choose(match, move);
      if (match.secret) continue;
      const round = match.rounds.at(-1) as Round;
      strategy.learn(round[player], round[player === 'a' ? 'b' : 'a']);
    }
    reading.count = moves.length;
    reading.last = moves.at(-1);
    return reading;
  };
}
