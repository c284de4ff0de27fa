// Where a table ends: at a heading or a header below which there are no more games.
import { show } from '@games/core';
import { attempt } from '../errors';
import { commonest, distinct, most } from '../lists';
import type { Row } from '../open/rows';
import type { Page } from '../open/sheet';
import { hasBalls } from '../read/entry';
import { couldBeGame, isWholeGame, readGame, scoresIn } from '../read/game';
import { type Section, sectionsOf } from '../read/sections';
import { type Grid, hasTitles, headingOf, isLone, type Table } from '../read/table';
import { followsGap, isNewHeader, isWordy } from './headers';
import type { Guess } from './sample';
import { NOT, SUMMARY, WITH_HANDICAP, wordsIn } from './words';

/** A section of a table, up to any heading at which it ends. */
export type Kept = Section & { readonly table: Table; readonly at: Page['at']; readonly end?: string };

const SAMPLE_ROWS = 50;

/** For each row that has figures, whether each could be a game. */
function gamesByRow(rows: readonly Row[], { games, columns }: Table, guess: Guess): boolean[][] {
  const gamesIn = (cell: string, column: number): boolean[] =>
    ((games.length === 1 && !isWholeGame(cell, guess) && scoresIn(cell)?.words) || [cell])
      .map((word) => attempt(() => readGame(word, columns[column]?.role === 'score', guess)))
      .flatMap((slot) =>
        slot && slot.total === undefined
          ? []
          : !!slot && (hasBalls(slot) || couldBeGame(`${slot.total}`, guess)),
      );
  const all = rows.map(({ cells }) => games.flatMap((column) => gamesIn(cells[column] ?? '', column)));
  return all.filter(({ length }) => length);
}

/** Whether the rows below a heading are like those above it: games, and several a row if those have. */
function areMoreGames(below: readonly Row[], above: readonly Row[], table: Table, guess: Guess): boolean {
  const [next, usual] = [gamesByRow(below, table, guess), gamesByRow(above, table, guess)];
  // A lone row with a game in it is a bowler's, whatever else it has.
  if (!next.length || !most(usual.flat(), Boolean) || (!next[1] && distinct(next.flat()).length > 1))
    return true;
  const games = Math.min(2, commonest(usual.map(({ length }) => length)) as number);
  return most(next.flat(), Boolean) && most(next, ({ length }) => length >= games);
}

/** One cell with no game in it, or words where games belong, after a gap or as a header has them. */
function isBreak(rows: readonly Row[], at: number, table: Table, guess: Guess): boolean {
  const row = rows[at] as Row;
  if (isLone(row, table)) return true;
  const hasWords = table.played.some((column) => /\p{L}{3}|\p{L} ?\d$|\p{Lo}/u.test(row.cells[column] ?? ''));
  if (!table.header || !at || !hasWords || !isWordy(row)) return false;
  return (
    followsGap(rows, at) || isNewHeader(rows, at, guess) || (hasTitles(row, table) && at + 1 < rows.length)
  );
}

/** A page's sections, each cut where its table ends. */
export function findEndings(grid: Grid, tables: readonly Table[], guess: Guess): Kept[] {
  const all = sectionsOf(grid, tables).flatMap(({ table, ...section }) =>
    typeof table === 'string' ? [] : { ...section, table, at: grid.page.at },
  );
  const usual = new Map<Table, Row[]>();

  function isEnd({ table, rows }: Kept, at: number, above: readonly Row[], next: Kept | undefined): boolean {
    const row = rows[at] as Row;
    const heading = headingOf(row);
    // A heading may stand above the same header again.
    const again = next?.table === table && !next.heading ? next.rows : [];
    const rest = at + 1 < rows.length ? rows.slice(at + 1, at + SAMPLE_ROWS) : again.slice(0, SAMPLE_ROWS);
    const end = rest.findIndex((_, i) => isBreak(rest, i, table, guess));
    const below = end < 0 ? rest : rest.slice(0, end);
    if (!areMoreGames(below, above, table, guess)) return true;
    if (!isLone(row, table)) return !below.length || isNewHeader(rows, at, guess);
    // A bowler with no scores looks like a heading.
    const [name = -1] = table.at.get('name') ?? [];
    if (
      !below.length ||
      (table.header && row.cells[name] && !followsGap(rows, at) && !SUMMARY.test(wordsIn(heading)))
    )
      return false;
    const isAbove = (columns: readonly number[]): boolean =>
      most(below, ({ cells }) =>
        above.some((other) => columns.every((i) => cells[i] && other.cells[i] === cells[i])),
      );
    if (NOT.games.test(heading) || (isAbove([name]) && WITH_HANDICAP.test(heading))) return true;
    const isDated = /\d/.test(heading) || table.at.has('date') || table.at.has('week');
    if (table.header && !isDated && isAbove([name]) && !isAbove(table.played))
      guess.doubts
        .at({ ...grid.page.at, line: row.line })
        .warn(`The rows under ${show(heading)} are taken for more games of the same bowlers`);
    return false;
  }

  return all.map((section, i) => {
    const { table, rows } = section;
    const above = usual.get(table) ?? [];
    usual.set(table, above);
    const end = rows.findIndex((row, at) => {
      if (isBreak(rows, at, table, guess))
        return above.length > 0 && !row.cells[0]?.startsWith('# ') && isEnd(section, at, above, all[i + 1]);
      if (above.length < SAMPLE_ROWS) above.push(row);
      return false;
    });
    return end < 0 ? section : { ...section, rows: rows.slice(0, end), end: headingOf(rows[end] as Row) };
  });
}
