import { readOptions } from '@games/core';
import { type Game, rewind, status } from '../game';
import { formatMove } from '../notation';
import type { Move } from '../round';
import { type RankedMove, type RankOptions, rankMoves, readEffort } from './rank';

/** A placement or a pass that was played, beside the best one. */
export interface ReviewedMove {
  /** Its index in `history`, so `rewind(game, entry)` is the game before it. */
  entry: number;
  move: Move;
  /** The move itself, if none was better. */
  best: Move;
  /** The points of expected final score that it gave up. */
  lost: number;
  /** True in the last round. Before that, `best` and `lost` are the estimates of `rankMoves`. */
  exact: boolean;
}

/**
 * Every placement and pass of a game, beside the best one and with what it cost. Rolls and a resignation
 * are left out.
 * @example
 * const rolled = play(newGame(), { type: 'roll', dice: [3, 4] });
 * review(play(rolled, { type: 'pass' }))[0]?.best.type; // => 'place'
 */
export function review(game: Game, options?: RankOptions): ReviewedMove[] {
  const effort = readEffort(readOptions(options, 'effort').effort);
  return status(game).moves.flatMap((move, entry) => {
    if (move.type === 'roll') return [];
    const before = rewind(game, entry);
    const ranked = rankMoves(before, { effort });
    const best = ranked[0] as RankedMove;
    const played = ranked.find((each) => formatMove(each.move) === formatMove(move)) as RankedMove;
    const lost = best.expected - played.expected;
    const { round, rounds } = status(before);
    return { entry, move, best: (lost ? best : played).move, lost, exact: round === rounds };
  });
}
