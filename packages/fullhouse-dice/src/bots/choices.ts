import { type Game, legalMoves, status } from '../game';
import { checkPhase } from '../read-move';
import { areApart, type Move } from '../round';
import { boardOf, type Entry } from './board';
import type { Outlook } from './estimate';
import { learnedModel } from './learned';

/** A way to finish the open round: the dice it writes, and the legal moves that can begin it. */
export interface Ending {
  readonly entries: readonly Entry[];
  readonly moves: readonly Move[];
}

/** All that the player can do with the dice on the table. */
export interface Choices {
  readonly outlook: Outlook;
  readonly moves: readonly Move[];
  readonly endings: readonly Ending[];
}

export function choicesOf(game: Game): Choices {
  const { phase, round, rounds, dice, grid } = status(game);
  checkPhase(phase, 'place', round);
  const model = learnedModel(grid.length);
  const moves = legalMoves(game);
  const placements = moves
    .filter((move) => move.type === 'place')
    .map((move) => ({
      move,
      entry: { face: dice[move.die]?.value as number, row: move.row, column: move.column },
    }));
  const endings: Ending[] = [{ entries: [], moves: moves.filter(({ type }) => type === 'pass') }];
  for (const first of placements) {
    endings.push({ entries: [first.entry], moves: [first.move] });
    for (const second of placements) {
      if (first.move.die < second.move.die && areApart(first.entry, second.entry)) {
        endings.push({ entries: [first.entry, second.entry], moves: [first.move, second.move] });
      }
    }
  }
  return {
    outlook: { model, board: boardOf(model.table, grid), roundsLeft: rounds - round },
    moves,
    endings,
  };
}

/** Each legal move with the rating of the best ending that it begins, best first. */
export function rateMoves(
  { moves, endings }: Choices,
  rate: (ending: Ending) => number,
): { move: Move; expected: number }[] {
  const best = new Map(moves.map((move) => [move, 0]));
  for (const ending of endings) {
    const rating = rate(ending);
    for (const move of ending.moves) best.set(move, Math.max(best.get(move) as number, rating));
  }
  return Array.from(best, ([move, expected]) => ({ move, expected })).sort((a, b) => b.expected - a.expected);
}
