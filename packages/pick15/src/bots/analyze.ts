import { type Game, legalMoves } from '../game';
import type { Move } from '../position';
import { Board } from './board';
import { Solver, WIN } from './solver';

/** Where a move leads if both players are perfect from then on. */
export interface Analysis {
  move: Move;
  /** For the player who makes the move. */
  outcome: 'win' | 'draw' | 'loss';
  /** Moves to the game's end, this one included. The winner hurries and the loser holds out. */
  plies: number;
}

/**
 * Every legal move with its outcome, in the order of `legalMoves`. A finished game has none.
 * @example
 * analyze(play(newGame(), 5))[1]; // => { move: { cell: 1, number: 7 }, outcome: 'loss', plies: 6 }
 */
export function analyze(game: Game): Analysis[] {
  const board = new Board(game);
  const solver = new Solver(board);
  return legalMoves(game).map((move) => {
    const score = solver.score(move);
    const length = score ? WIN - Math.abs(score) : 9;
    return { move, outcome: score > 0 ? 'win' : score < 0 ? 'loss' : 'draw', plies: length - board.turn };
  });
}
