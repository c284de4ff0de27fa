import { has, NO_DIGITS } from '../digit-set';
import type { Move } from '../position';
import type { Board } from './board';
import { keyOf } from './symmetry';

/**
 * A win on the game's nth move scores `WIN - n`, a loss the negative, a draw 0. So faster wins and
 * slower losses score more, and a position's score does not depend on where the search began.
 */
export const WIN = 10;

/**
 * Negamax with alpha-beta pruning and a transposition table of `2 ** tableBits` positions.
 * It negates with `0 - x`, since a -0 would make the engine give up its integer code.
 */
export class Solver {
  private readonly keys: Int32Array;
  /** The bounds that are known on each position's score. */
  private readonly least: Int8Array;
  private readonly most: Int8Array;

  constructor(
    readonly board: Board,
    private readonly tableBits = 16,
  ) {
    this.keys = new Int32Array(2 ** tableBits);
    this.least = new Int8Array(2 ** tableBits);
    this.most = new Int8Array(2 ** tableBits);
  }

  /** A move's score for its player: exact between `alpha` and `beta`, and a bound outside. */
  score(move: Move, alpha = -WIN, beta = WIN): number {
    const { board } = this;
    if (board.wins(move)) return WIN - board.turn - 1;
    return 0 - board.after(move, () => this.search(0 - beta, 0 - alpha));
  }

  /** All the moves that share the best score; none on a full board. */
  bestMoves(): { moves: Move[]; score: number } {
    const legal = this.board.moves();
    // Iterative deepening: asking for the fastest win first spares the search for slower ones.
    for (let score = WIN - this.board.turn - 1; ; score--) {
      const moves = legal.filter((move) => this.score(move, score - 1, score) >= score);
      if (moves.length || !legal.length) return { moves, score };
    }
  }

  /** Likewise, the position's score for the player to move. */
  private search(alpha: number, beta: number): number {
    const { board } = this;
    const { turn } = board;
    if (board.canWin()) return WIN - turn - 1;
    if (turn >= 8) return 0;

    // With no win at once, the other's next move is the soonest loss and the one after the soonest win.
    let least = turn + 2 - WIN;
    let most = Math.max(0, WIN - turn - 3);
    if (most <= alpha) return most;
    if (least >= beta) return least;

    // Never 0, the key of an empty slot: a move has been made.
    const key = keyOf(board.marks);
    // Fibonacci hashing.
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - this.tableBits);
    if (this.keys[slot] === key) {
      least = this.least[slot] as number;
      most = this.most[slot] as number;
    }
    if (most <= alpha || least === most) return most;
    if (least >= beta) return least;

    const floor = Math.max(alpha, least);
    const ceiling = Math.min(beta, most);
    const score = this.searchMoves(floor, ceiling);
    this.keys[slot] = key;
    this.least[slot] = score > floor ? score : least;
    this.most[slot] = score < ceiling ? score : most;
    return score;
  }

  // Plain loops, since lists of moves would take most of the time.
  private searchMoves(alpha: number, beta: number): number {
    const { board } = this;
    let best = -WIN;
    for (let cell = 0; cell < 9; cell++) {
      const choices = board.choices(cell);
      if (choices === NO_DIGITS) continue;
      for (let number = 1; number <= 9; number++) {
        if (!has(choices, number)) continue;
        board.write(cell, number);
        best = Math.max(best, 0 - this.search(0 - beta, 0 - Math.max(alpha, best)));
        board.erase(cell, number);
        if (best >= beta) return best;
      }
    }
    return best;
  }
}
