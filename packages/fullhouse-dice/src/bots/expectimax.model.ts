// The slow, plain way to rate a move, through the public rules alone.
import { type Game, legalMoves, type Move, play, status } from '..';

/** The most points on the grid when the open round ends, if it goes on with `move`. */
export function pointsThisRound(game: Game, move: Move): number {
  const next = play(game, move);
  const { phase, score } = status(next);
  if (phase !== 'place') return score.total;
  return Math.max(...legalMoves(next).map((second) => pointsThisRound(next, second)));
}

/** The final score that perfect play expects. */
export function perfectScore(game: Game): number {
  const { phase, score } = status(game);
  if (phase === 'over') return score.total;
  const scores = legalMoves(game).map((move) => perfectScore(play(game, move)));
  return phase === 'place' ? Math.max(...scores) : scores.reduce((sum, each) => sum + each) / scores.length;
}
