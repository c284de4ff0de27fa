import { isWhole, show } from '@games/core';
import { fail } from './errors';
import { type Combination, PAIR, POINTS } from './points';

export const MAX_SIZE = 7;

/**
 * A row or a column: faces from 1 to 6, and `null` for an empty cell.
 * @example
 * const line: Line = [1, 2, 3, null, 3];
 */
export type Line = readonly (number | null)[];

/**
 * What a line is worth, and why. `cells` are positions in the line, from 0.
 * @example
 * const { points, combinations }: Explanation = explainLine([4, 4]);
 */
export interface Explanation {
  points: number;
  combinations: { name: string; points: number; cells: number[] }[];
}

export function isFace(value: unknown): value is number {
  return isWhole(value, 1, 6);
}

/** Checks a line and counts its dice, three bits to a face: lines with equal counts score alike. */
function countFaces(line: Line): number {
  if (!Array.isArray(line) || line.length > MAX_SIZE)
    fail('bad-grid', 'A line is a list of up to seven cells');
  let counts = 0;
  for (let cell = 0; cell < line.length; cell++) {
    const face = line[cell];
    if (isFace(face)) counts += 1 << (3 * (face - 1));
    else if (face !== null)
      fail('bad-die', `Cell ${cell + 1} must be 1 to 6 or null, not ${show(face)}`, { cell });
  }
  return counts;
}

/** Each way to make the combination from the cells that are not `taken`, by its lowest face. */
function waysToMake(
  { name, kind, dice, points }: Combination,
  line: Line,
  taken: number[],
): Explanation['combinations'] {
  return [1, 2, 3, 4, 5, 6].flatMap((lowest) => {
    const cells: number[] = [];
    for (let die = 0; die < dice; die++) {
      const wanted = kind === 'straight' ? lowest + die : lowest;
      cells.push(
        line.findIndex((face, cell) => face === wanted && !cells.includes(cell) && !taken.includes(cell)),
      );
    }
    return cells.includes(-1) ? [] : { name, points, cells: cells.sort() };
  });
}

/**
 * The combinations that give a line its score: the best one, plus at most one pair of other dice.
 * @example
 * explainLine([6, 1, 2, 3, 6]).combinations.map(({ name }) => name); // => ['Straight of 3', 'Pair']
 */
export function explainLine(line: Line): Explanation {
  countFaces(line);
  let best: Explanation = { points: 0, combinations: [] };
  for (const main of POINTS.flatMap((combination) => waysToMake(combination, line, []))) {
    const [pair] = waysToMake(PAIR, line, main.cells);
    const points = main.points + (pair?.points ?? 0);
    if (points > best.points) best = { points, combinations: pair ? [main, pair] : [main] };
  }
  return best;
}

// What explainLine gave for each count of faces, plus one so that 0 means "not asked yet".
const known = /* @__PURE__ */ new Uint8Array(1 << 18);

/**
 * The points of a row or column of up to seven cells.
 * @example
 * scoreLine([3, 3, 3, 6, 6]); // => 4
 */
export function scoreLine(line: Line): number {
  const counts = countFaces(line);
  known[counts] ||= explainLine(line).points + 1;
  return (known[counts] as number) - 1;
}
