import { newGame, status } from '../game';
import { exp } from './arithmetic';
import { type LineTable, lineTable } from './lines';

/** A line's promise is a curve over the rounds left, with this many terms. */
export const TERMS = 3;

/** Boards are told apart by how many cells they will leave empty, up to this many kinds. */
export const SHORTFALLS = 5;

/** What `estimate` knows about one size of grid. */
export interface Tables<Numbers> {
  /** At `TERMS * line + term`: the points that an unfinished line has still to gain. */
  readonly promise: Numbers;
  /** At `6 * line + face - 1`: how much an unfinished line wants that face. */
  readonly appetite: Numbers;
  /** By rounds left: what it is worth to have a good home for every face. */
  readonly readiness: Numbers;
  /** At `SHORTFALLS * roundsLeft + shortfall`: the rest. */
  readonly base: Numbers;
}

export interface Model extends Tables<Float64Array> {
  readonly table: LineTable;
  readonly rounds: number;
  /** Where each number of the tables comes from in the list of learned weights. */
  readonly slots: Tables<readonly number[]>;
  readonly weightCount: number;
}

export function blankModel(size: number): Model {
  const table = lineTable(size);
  const { rounds } = status(newGame({ size }));
  let weightCount = 0;

  // A line and the same line turned over share their weights, which halves what is learned and stored.
  function slotsOf(
    height: number,
    width: number,
    twinOf?: (row: number, column: number) => number,
  ): number[] {
    const slots: number[] = [];
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        slots.push(slots[twinOf?.(row, column) ?? slots.length] ?? weightCount++);
      }
    }
    return slots;
  }

  const turned = (line: number): number => table.turned[line] as number;
  const slots = {
    promise: slotsOf(table.unfinished, TERMS, (line, term) => TERMS * turned(line) + term),
    appetite: slotsOf(table.unfinished, 6, (line, face) => 6 * turned(line) + 5 - face),
    readiness: slotsOf(rounds + 1, 1),
    base: slotsOf(rounds + 1, SHORTFALLS),
  };
  return {
    table,
    rounds,
    slots,
    weightCount,
    promise: new Float64Array(slots.promise.length),
    appetite: new Float64Array(slots.appetite.length),
    readiness: new Float64Array(slots.readiness.length),
    base: new Float64Array(slots.base.length),
  };
}

export function setWeights(model: Model, weights: ArrayLike<number>): void {
  for (const name of ['promise', 'appetite', 'readiness', 'base'] as const) {
    const [numbers, slots] = [model[name], model.slots[name]];
    for (let at = 0; at < slots.length; at++) {
      const weight = weights[slots[at] as number] as number;
      // Appetites multiply, so they are learned as logarithms.
      numbers[at] = name === 'appetite' ? exp(weight) : weight;
    }
  }
}
