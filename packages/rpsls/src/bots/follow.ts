import { checkLog, under } from '@games/core';
import { type Game, RULEBOOK } from '../game';
import type { Match, Move, Resigned, Round } from '../match';
import { opponent, type Player } from '../players';
import type { Variant } from '../weapons';
import type { Strategy } from './strategies';

/** A game as far as it has been read, and the strategy that has learned its finished rounds. */
export interface Reading {
  readonly game: Game;
  readonly match: Match;
  readonly strategy: Strategy;
}

function isSame(known: Partial<Move & Resigned>, move: Partial<Move & Resigned> | undefined): boolean {
  return known.player === move?.player && known.weapon === move?.weapon && known.resign === move?.resign;
}

function continues({ options, moves }: Game, earlier: Game): boolean {
  if (JSON.stringify(options) !== JSON.stringify(earlier.options)) return false;
  // `play` makes a new object of each move and later games share it, so the same object in the same
  // place proves the same moves before it. A copy, such as a worker is sent, has to be compared.
  return (
    moves[earlier.moves.length - 1] === earlier.moves.at(-1) ||
    earlier.moves.every((move, i) => isSame(move, moves[i]))
  );
}

/** Follows a match for one player, learning only the rounds that are new since the last call. */
export function follow(player: Player, newStrategy: (variant: Variant) => Strategy): (game: Game) => Reading {
  let reading: Reading | undefined;
  return (game) => {
    checkLog(RULEBOOK.formats, game);
    const options = under(['options'], () => RULEBOOK.readOptions(game.options));
    const known = reading && continues(game, reading.game) ? reading : undefined;
    // A refused move leaves the match half read.
    reading = undefined;
    const match = known?.match ?? RULEBOOK.start(options);
    const strategy = known?.strategy ?? newStrategy(options.variant);
    for (let i = known?.game.moves.length ?? 0; i < game.moves.length; i++) {
      under(['moves', i], () => RULEBOOK.advance(match, game.moves[i]));
      if (match.secret || match.resigned) continue;
      const round = match.rounds.at(-1) as Round;
      strategy.learn(round[player], round[opponent(player)]);
    }
    reading = { game, match, strategy };
    return reading;
  };
}
