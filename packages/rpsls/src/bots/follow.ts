import { movesOf, withMoves } from '@games/core';
import { FORMAT, type Game, matchOf } from '../game';
import { choose, type Match, type Player, type Round } from '../match';
import type { Variant } from '../weapons';
import type { Strategy } from './strategies';

/** A game as far as it has been read, and the strategy that has learned its finished rounds. */
export interface Reading {
  game: Game;
  readonly match: Match;
  readonly strategy: Strategy;
}

function continues({ options, moves }: Game, earlier: Game): boolean {
  if (JSON.stringify(options) !== JSON.stringify(earlier.options)) return false;
  // `play` makes a new object of each move and later games share it, so the same object in the same
  // place proves the same moves before it. A copy, such as a worker is sent, has to be compared.
  return (
    moves[earlier.moves.length - 1] === earlier.moves.at(-1) ||
    earlier.moves.every(({ player, weapon }, i) => moves[i]?.player === player && moves[i].weapon === weapon)
  );
}

/** Follows a match for one player, learning only the rounds that are new since the last call. */
export function follow(player: Player, newStrategy: (variant: Variant) => Strategy): (game: Game) => Reading {
  let reading: Reading | undefined;
  return (game) => {
    const moves = movesOf(game, FORMAT);
    if (!reading || !continues(game, reading.game)) {
      const empty = withMoves(game, []);
      reading = { game: empty, match: matchOf(empty), strategy: newStrategy(game.options.variant) };
    }
    const { match, strategy } = reading;
    for (const move of moves.slice(reading.game.moves.length)) {
      choose(match, move);
      if (match.secret) continue;
      const round = match.rounds.at(-1) as Round;
      strategy.learn(round[player], round[player === 'a' ? 'b' : 'a']);
    }
    reading.game = game;
    return reading;
  };
}
