import { log } from './arithmetic';
import { type Board, totalOf } from './board';
import { firstOf, NO_COLUMNS, withoutFirst } from './columns';
import { type Model, SHORTFALLS, TERMS } from './model';

/** A board between rounds. */
export interface Outlook {
  readonly model: Model;
  readonly board: Board;
  readonly roundsLeft: number;
}

/** The steps of an estimate, which training needs in order to share out its error. */
export interface Workings {
  /** For each face, the sum over the empty cells of the row's appetite for it times the column's. */
  readonly homes: Float64Array;
  readonly terms: Float64Array;
  ready: number;
  baseAt: number;
  filled: number;
}

/** A face with no good home can still be dropped, so it costs only so much. */
const LEAST_HOME = 0.1;

export function blankWorkings(): Workings {
  return { homes: new Float64Array(6), terms: new Float64Array(TERMS), ready: 0.5, baseAt: 0, filled: 0.5 };
}

const scratch = /* @__PURE__ */ blankWorkings();

/**
 * The final score to expect: the points so far, each line's promise, and how ready the board is for
 * whatever is rolled. The logarithm of a sum is a soft maximum, so a face counts by its best few homes.
 */
export function estimate({ model, board, roundsLeft }: Outlook, workings = scratch): number {
  if (roundsLeft === 0) return totalOf(board);
  const { promise, appetite, table } = model;
  const { lines, empty } = board;
  const { homes, terms } = workings;

  const early = (2 * roundsLeft) / model.rounds - 1;
  const late = 2 / roundsLeft - 0.5;
  let gain = 0;
  for (let i = 0; i < lines.length; i++) {
    const at = TERMS * (lines[i] as number);
    if (at >= promise.length) continue;
    gain +=
      (promise[at] as number) + early * (promise[at + 1] as number) + late * (promise[at + 2] as number);
  }

  // Six variables, not a list: the search spends most of its time in this loop.
  let [ones, twos, threes, fours, fives, sixes] = [0, 0, 0, 0, 0, 0];
  let emptyCells = 0;
  for (let row = 0; row < table.size; row++) {
    const across = 6 * (lines[row] as number);
    for (let columns = empty[row] as number; columns !== NO_COLUMNS; columns = withoutFirst(columns)) {
      const down = 6 * (lines[table.size + firstOf(columns)] as number);
      ones += (appetite[across] as number) * (appetite[down] as number);
      twos += (appetite[across + 1] as number) * (appetite[down + 1] as number);
      threes += (appetite[across + 2] as number) * (appetite[down + 2] as number);
      fours += (appetite[across + 3] as number) * (appetite[down + 3] as number);
      fives += (appetite[across + 4] as number) * (appetite[down + 4] as number);
      sixes += (appetite[across + 5] as number) * (appetite[down + 5] as number);
      emptyCells++;
    }
  }
  homes[0] = ones + LEAST_HOME;
  homes[1] = twos + LEAST_HOME;
  homes[2] = threes + LEAST_HOME;
  homes[3] = fours + LEAST_HOME;
  homes[4] = fives + LEAST_HOME;
  homes[5] = sixes + LEAST_HOME;
  terms[0] = 1;
  terms[1] = early;
  terms[2] = late;
  workings.ready = log(homes[0] * homes[1] * homes[2] * homes[3] * homes[4] * homes[5]) / 6 - 2;

  // Shortfall 0 is a die to spare, as an odd size has at the start.
  const diceLeft = 2 * roundsLeft;
  workings.baseAt = SHORTFALLS * roundsLeft + Math.min(emptyCells - diceLeft + 1, SHORTFALLS - 1);
  workings.filled = Math.min(1, diceLeft / emptyCells);
  gain += workings.ready * (model.readiness[roundsLeft] as number) + (model.base[workings.baseAt] as number);
  return totalOf(board) + workings.filled * (gain + emptyCells / 2);
}
