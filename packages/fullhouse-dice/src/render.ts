import { type Game, type Status, status } from './game';
import type { Grid, GridScore } from './points';
import { scoreGrid } from './score';

function drawGrid(grid: Grid, { rows, columns, total }: GridScore): string {
  return [
    ...grid.map((line, row) => `${line.map((face) => face ?? '.').join(' ')} | ${rows[row]}`),
    `${'--'.repeat(grid.length)}+---`,
    `${columns.join(' ')} | ${total}`,
  ].join('\n');
}

/**
 * The grid as text, with each line's points at its end and the total in the corner.
 * @example
 * renderGrid([[1, 1, 1], [2, null, 1], [3, 5, null]]).split('\n')[1]; // => '2 . 1 | 0'
 */
export function renderGrid(grid: Grid): string {
  return drawGrid(grid, scoreGrid(grid));
}

function promptOf({ phase, round, rounds, dice, score, resigned }: Status): string {
  if (phase === 'over') return `${resigned.length ? 'Resigned' : 'Finished'} with a score of ${score.total}`;
  const unused = dice.flatMap(({ value, used }) => (used ? [] : value));
  return `Round ${round} of ${rounds}: ${phase === 'roll' ? 'roll the dice' : `place ${unused.join(' and ')}`}`;
}

/**
 * The game as text for a chat or a terminal: the grid, and what to do next or the final score.
 * @example
 * render(play(newGame(), { type: 'roll', dice: [3, 5] })).split('\n').at(-1); // => 'Round 1 of 13: place 3 and 5'
 */
export function render(game: Game): string {
  const now = status(game);
  return `${drawGrid(now.grid, now.score)}\n\n${promptOf(now)}`;
}
