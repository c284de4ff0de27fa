// Scoring without a game: a caller's line or grid is checked here, and points.ts counts it.
import { failWithin, isWhole } from '@games/core';
import { isFace } from './dice';
import {
  type Explanation,
  eachLine,
  explanationOf,
  type Grid,
  type GridScore,
  gridScoreOf,
  type Line,
  pointsOf,
} from './points';
import { refuseGrid } from './sentences';

export const MAX_SIZE = 7;

export function isSize(size: unknown): size is number {
  return isWhole(size, 3, MAX_SIZE);
}

function checkLine(line: Line): Line {
  if (!Array.isArray(line) || line.length > MAX_SIZE) refuseGrid('not-a-line', {});
  const cell = line.findIndex((face) => face !== null && !isFace(face));
  if (cell >= 0)
    refuseGrid('not-a-face', { what: `Cell ${cell + 1}`, given: line[cell] }, { cell, path: [cell] });
  return line;
}

function checkGrid(grid: Grid): Grid {
  if (!Array.isArray(grid) || !isSize(grid.length)) refuseGrid('not-a-grid', {});
  for (const [row, line] of grid.entries()) {
    try {
      if (line?.length !== grid.length) refuseGrid('row-length', { size: grid.length });
      checkLine(line);
    } catch (error) {
      failWithin(error, { where: `Row ${row + 1}`, row, path: [row] });
    }
  }
  return grid;
}

/**
 * The points of a row or column of up to seven cells.
 * @example
 * scoreLine([3, 3, 3, 6, 6]); // => 4
 */
export function scoreLine(line: Line): number {
  return pointsOf(checkLine(line));
}

/**
 * The combinations that give a line its score: the best one, plus at most one pair of other dice.
 * @example
 * explainLine([6, 1, 2, 3, 6]).combinations.map(({ name }) => name); // => ['Straight of 3', 'Pair']
 */
export function explainLine(line: Line): Explanation {
  return explanationOf(checkLine(line));
}

/**
 * Scores every row and column of a grid, full or not.
 * @example
 * scoreGrid([[1, 1, 1], [2, null, 1], [3, 5, null]]); // => { rows: [3, 0, 0], columns: [3, 0, 1], total: 7 }
 */
export function scoreGrid(grid: Grid): GridScore {
  return gridScoreOf(checkGrid(grid));
}

/**
 * `explainLine` for every row and column of a grid.
 * @example
 * explainGrid([[1, 1, 1], [2, null, 1], [3, 5, null]]).columns[2]?.combinations; // => [{ id: 'pair', name: 'Pair', points: 1, cells: [0, 1] }]
 */
export function explainGrid(grid: Grid): { rows: Explanation[]; columns: Explanation[] } {
  return eachLine(checkGrid(grid), explanationOf);
}
