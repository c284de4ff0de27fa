import type { Move } from '../position';
import { LINES } from '../square';
import type { Board } from './board';
import { Solver } from './solver';
import { keyOf } from './symmetry';

function highest(moves: Move[], rate: (move: Move) => number): Move[] {
  const ratings = moves.map(rate);
  const best = Math.max(...ratings);
  return moves.filter((_, i) => ratings[i] === best);
}

function winningMoves(board: Board): Move[] {
  return board.moves().filter((move) => board.wins(move));
}

/** The moves that `smart` likes equally. It looks one reply ahead, so a fork beats it. */
export function smartMoves(board: Board): Move[] {
  const wins = winningMoves(board);
  if (wins.length) return wins;
  // Leaving the fewest wins both blocks one and avoids handing one over.
  const safest = highest(board.moves(), (move) => -board.after(move, () => winningMoves(board).length));
  // The centre lies on four lines, a corner on three and an edge on two.
  return highest(safest, ({ cell }) => LINES.filter((line) => line.includes(cell)).length);
}

/** A chance of 1. Every count of moves divides 9!, so chances stay whole and equal ones tie exactly. */
const CERTAIN = 362_880;

/** Rates a move that does not win at once by its chance, followed up perfectly, to beat a random player. */
function chanceToWin(solver: Solver): (move: Move) => number {
  const { board } = solver;
  const known = new Map<number, number>();

  function onOwnTurn(): number {
    if (board.canWin()) return CERTAIN;
    const { moves, score } = solver.bestMoves();
    return score > 0 ? CERTAIN : Math.max(0, ...moves.map(rate));
  }

  function onRandomTurn(): number {
    const key = keyOf(board.marks);
    let chance = known.get(key);
    if (chance !== undefined) return chance;
    chance = 0;
    const replies = board.moves();
    for (const reply of replies) {
      if (!board.wins(reply)) chance += board.after(reply, onOwnTurn) / replies.length;
    }
    known.set(key, chance);
    return chance;
  }

  const rate = (move: Move): number => board.after(move, onRandomTurn);
  return rate;
}

/** The moves that `perfect` likes equally. */
export function perfectMoves(board: Board): Move[] {
  const solver = new Solver(board);
  const { moves, score } = solver.bestMoves();
  // Only `classic` is small enough to weigh every reply.
  if (score > 0 || board.variant !== 'classic') return moves;
  return highest(moves, chanceToWin(solver));
}
