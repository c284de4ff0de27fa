// What a line and a grid are worth.
import { deepFreeze } from '@games/core';
import { FACES, isFace } from './dice';

/** A row or a column: faces from 1 to 6, and `null` for an empty cell. */
export type Line = readonly (number | null)[];

/** What a line is worth, and why. `cells` are positions in the line, from 0. */
export interface Explanation {
  points: number;
  combinations: { id: CombinationId; name: string; points: number; cells: number[] }[];
}

/** A square of 3 to 7 rows. */
export type Grid = readonly Line[];

/** The points of each row and column, and their sum. */
export interface GridScore {
  rows: number[];
  columns: number[];
  total: number;
}

/** A line of the points table. */
export interface Combination {
  readonly id: CombinationId;
  readonly name: string;
  /** Faces in a run, or all the same. */
  readonly kind: 'straight' | 'alike';
  readonly dice: number;
  readonly points: number;
}

/** A combination's stable name, for an app that has its own words for it. */
export type CombinationId = 'pair' | `${'three' | 'four' | 'five'}-of-a-kind` | `straight-of-${3 | 4 | 5}`;

const PAIR: Combination = { id: 'pair', name: 'Pair', kind: 'alike', dice: 2, points: 1 };

/**
 * The points table, best first.
 * @example
 * POINTS.map(({ points }) => points); // => [7, 6, 5, 4, 3, 3, 1]
 */
export const POINTS: readonly Combination[] = /* @__PURE__ */ deepFreeze([
  { id: 'straight-of-5', name: 'Straight of 5', kind: 'straight', dice: 5, points: 7 },
  { id: 'five-of-a-kind', name: 'Five of a kind', kind: 'alike', dice: 5, points: 6 },
  { id: 'straight-of-4', name: 'Straight of 4', kind: 'straight', dice: 4, points: 5 },
  { id: 'four-of-a-kind', name: 'Four of a kind', kind: 'alike', dice: 4, points: 4 },
  { id: 'straight-of-3', name: 'Straight of 3', kind: 'straight', dice: 3, points: 3 },
  { id: 'three-of-a-kind', name: 'Three of a kind', kind: 'alike', dice: 3, points: 3 },
  PAIR,
]);

/** How many of each face a line has, by face. Order does not matter, so this is all that scores. */
type Tally = number[];

function tallyOf(line: Line): Tally {
  const tally = [0, 0, 0, 0, 0, 0, 0];
  for (const face of line) if (face) (tally[face] as number)++;
  return tally;
}

/** A combination made from a face upwards: a straight of 3 from 2 is 2, 3 and 4. */
interface Hand {
  readonly combination: Combination;
  readonly faces: readonly number[];
}

function handsOf(combination: Combination): Hand[] {
  const { kind, dice } = combination;
  return FACES.map((lowest) => ({
    combination,
    faces: Array.from({ length: dice }, (_, die) => (kind === 'straight' ? lowest + die : lowest)),
  })).filter(({ faces }) => faces.every(isFace));
}

const HANDS = /* @__PURE__ */ POINTS.flatMap(handsOf);
const PAIRS = /* @__PURE__ */ handsOf(PAIR);

function holds(tally: Tally, { combination, faces }: Hand): boolean {
  const needed = combination.kind === 'straight' ? 1 : combination.dice;
  return faces.every((face) => (tally[face] as number) >= needed);
}

function without(tally: Tally, { faces }: Hand): Tally {
  const rest = [...tally];
  for (const face of faces) (rest[face] as number)--;
  return rest;
}

function worthOf(hands: readonly Hand[]): number {
  return hands.reduce((sum, { combination }) => sum + combination.points, 0);
}

/** A line is worth the most that one combination, plus at most one pair of other dice, can give. */
function bestHands(tally: Tally): Hand[] {
  let best: Hand[] = [];
  for (const main of HANDS) {
    if (!holds(tally, main)) continue;
    const rest = without(tally, main);
    const pair = PAIRS.find((hand) => holds(rest, hand));
    const hands = pair ? [main, pair] : [main];
    if (worthOf(hands) > worthOf(best)) best = hands;
  }
  return best;
}

export function pointsOf(line: Line): number {
  return worthOf(bestHands(tallyOf(line)));
}

export function explanationOf(line: Line): Explanation {
  const hands = bestHands(tallyOf(line));
  const unused = [...line];
  const take = (face: number): number => {
    const cell = unused.indexOf(face);
    unused[cell] = null;
    return cell;
  };
  return {
    points: worthOf(hands),
    combinations: hands.map(({ combination: { id, name, points }, faces }) => ({
      id,
      name,
      points,
      cells: faces.map(take).sort(),
    })),
  };
}

export function eachLine<Result>(
  grid: Grid,
  read: (line: Line) => Result,
): { rows: Result[]; columns: Result[] } {
  const columns = grid.map((_, column) => grid.map((line) => line[column] ?? null));
  return { rows: grid.map(read), columns: columns.map(read) };
}

export function gridScoreOf(grid: Grid): GridScore {
  const { rows, columns } = eachLine(grid, pointsOf);
  return { rows, columns, total: [...rows, ...columns].reduce((sum, points) => sum + points) };
}
