import { type Game, rewind, status } from '../game';
import type { Move } from '../position';
import { type Analysis, analyze } from './analyze';

/** A move that was played, beside the best one. All of it is exact. */
export interface ReviewedMove {
  /** Its index in `history`, so `rewind(game, entry)` is the game before it. */
  entry: number;
  move: Move;
  /** The fastest win, else a draw, else the slowest loss: the move itself, if none was better. */
  best: Move;
  /** Where each leads under perfect play, for the player who moved. */
  outcome: Analysis['outcome'];
  bestOutcome: Analysis['outcome'];
  /** The steps given up on the way from a win through a draw to a loss: 0, 1 or 2. */
  lost: number;
}

const WORTH = { win: 1, draw: 0, loss: -1 };

function isBetter(one: Analysis, other: Analysis): boolean {
  if (one.outcome !== other.outcome) return WORTH[one.outcome] > WORTH[other.outcome];
  return one.outcome === 'win' ? one.plies < other.plies : one.plies > other.plies;
}

/**
 * Every move of a game, beside the best one and with what it cost. A resignation is left out.
 * @example
 * review([5, 7].reduce(play, newGame())).map(({ lost }) => lost); // => [0, 1]
 */
export function review(game: Game): ReviewedMove[] {
  return status(game).moves.map((move, entry) => {
    const all = analyze(rewind(game, entry));
    const played = all.find(
      (each) => each.move.cell === move.cell && each.move.number === move.number,
    ) as Analysis;
    const best = all.reduce((leader, each) => (isBetter(each, leader) ? each : leader), played);
    const lost = WORTH[best.outcome] - WORTH[played.outcome];
    return { entry, move, best: best.move, outcome: played.outcome, bestOutcome: best.outcome, lost };
  });
}
