// Rows that add up those above them, told by their figures.
import { show } from '@games/core';
import { distinct, most } from '../lists';
import { totalIn } from './cells';
import type { Details, Reading } from './entry';

/** The sums of the game columns over some rows. */
interface Sums {
  readonly rows: number;
  readonly totals: readonly number[];
}

const NONE: Sums = { rows: 0, totals: [] };

function plus({ rows, totals }: Sums, scores: readonly number[]): Sums {
  return {
    rows: rows + Number(scores.some(Boolean)),
    totals: scores.map((score, i) => score + (totals[i] ?? 0)),
  };
}

/** Knows a row of totals by its figures, whatever it is called. */
export class Totals {
  #all = NONE;
  #run = NONE;
  #team: string | undefined;

  /** Whether these games add up the team's rows above them, or the whole table's. */
  isSum(games: readonly string[], { name, team }: Details, { notes, perfectGame }: Reading): boolean {
    const scores = games.map((cell) => totalIn(cell.replace(/^[abiv]l?/i, '')) ?? 0);
    const addsUp = [this.#run, this.#all].some(
      ({ rows, totals }) => rows > 1 && scores.every((score, i) => score === totals[i]),
    );
    const mayBeGames = name !== undefined && scores.every((score) => score <= perfectGame);
    // One score may be the sum of two others by chance.
    const isSum = addsUp && (!mayBeGames || scores.filter(Boolean).length > 1);
    if (addsUp && mayBeGames && (isSum || this.#run.rows === this.#all.rows)) {
      const doubt = `${show(name)} adds up the rows above it, and is taken for`;
      notes.warn(`${doubt} ${isSum ? 'their total' : 'a game all the same'}`, isSum ? undefined : 'skip');
    }
    if (isSum || team !== this.#team) this.endRun();
    this.#team = team;
    if (!isSum) [this.#all, this.#run] = [plus(this.#all, scores), plus(this.#run, scores)];
    return isSum;
  }

  endRun(): void {
    this.#run = NONE;
  }
}

/** Whether a row's games are too high for one bowler. */
export function areTeamGames(games: readonly string[], { perfectGame }: Reading): boolean {
  return games.length > 1 && most(games, (cell) => cell.length > 2 && Number(totalIn(cell)) > perfectGame);
}

/** Whether frames' cells rise from left to right, as the totals under a game's marks do. */
export function areRunningTotals(cells: readonly (string | number)[]): boolean {
  const totals = cells.map(Number);
  return distinct(totals).length > 6 && totals.every((total, i) => total >= (totals[i - 1] ?? 0));
}
