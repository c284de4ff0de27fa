// A header row, then a game or a night a row.
import { numberIn } from '../cells';
import type { Detail, Table } from '../columns/columns';
import { isNightHeading } from '../dates';
import { reject } from '../errors';
import { isSummary, type Names, UNNAMED } from '../names';
import type { Reading } from '../options';
import { eachRow, type Row } from '../rows';
import type { Content } from '../sheet';
import { withAbsence } from './absence';
import type { Entry, Visit } from './entry';
import { isWholeGame } from './game';
import { checkNoRowsHidden, fitCells, readSlots } from './table-row';

type Details = Partial<Record<Detail, string>>;

const OF_A_MATCH: readonly Detail[] = ['date', 'week', 'match'];
const OF_A_TEAM: readonly Detail[] = [...OF_A_MATCH, 'team', 'opponent', 'lane'];

/** People write a night or a team once and leave it blank below, as merged cells do. */
function detailsOf(cells: readonly string[], above: Details, { details }: Table): Details {
  const own: Details = {};
  for (const detail of Object.keys(details) as Detail[]) {
    const cell = cells[details[detail] ?? cells.length];
    if (cell) own[detail] = cell;
  }
  const isSame = (detail: Detail): boolean => !own[detail] || own[detail] === above[detail];
  if (!isSame('date') || !isSame('week')) return own;
  for (const detail of isSame('team') ? OF_A_TEAM : OF_A_MATCH) {
    if (above[detail]) own[detail] ??= above[detail];
  }
  return own;
}

/** Files that were joined repeat their header, and a Markdown table underlines it. */
function isHeading(cells: readonly string[], { header }: Table): boolean {
  const repeats = header.cells.every((title, i) => title.toLowerCase() === (cells[i] ?? '').toLowerCase());
  return repeats || cells.every((cell) => /^(:?[-=]{3,}:?)?$/.test(cell));
}

export function readTable(
  content: Content,
  table: Table,
  names: Names,
  reading: Reading,
  visit: Visit,
): void {
  const { header, name: nameColumns, gameColumns } = table;
  let details: Details = {};
  // Of the first game's column, to know a row of totals that has no label.
  let columnSum = 0;

  function isTotals(cells: readonly string[], name: string): boolean {
    const games = gameColumns.map((column) => cells[column] ?? '');
    const isSum =
      /^(sum)?$/i.test(name) &&
      numberIn(games[0]) === columnSum &&
      columnSum > (nameColumns.length ? 0 : reading.perfectGame);
    // Nobody adds up balls, so a row that has a game of them is a bowler's.
    return (
      isSum || (isSummary(name || cells.find(Boolean) || '') && !isWholeGame(games.join(' ').trim(), reading))
    );
  }

  function readRow(row: Row): Entry | undefined {
    const [first = '', second] = row.cells;
    if (isHeading(row.cells, table)) return undefined;
    if (second === undefined && isNightHeading(first)) {
      details = { date: first };
      return undefined;
    }
    checkNoRowsHidden(row, table);
    const cells = fitCells(row.cells, table);
    const name = nameColumns.flatMap((column) => cells[column] || []).join(' ');
    if (isTotals(cells, name)) {
      columnSum = 0;
      return undefined;
    }
    columnSum += numberIn(cells[gameColumns[0] as number]) ?? 0;
    details = detailsOf(cells, details, table);
    const isEmpty = [...gameColumns, table.games.total ?? -1].every(
      (column) => !cells[column] || cells[column] === '0',
    );
    if (nameColumns.length && !name && isEmpty) return undefined;
    const bowler = names.read(nameColumns.length ? name : UNNAMED);
    return withAbsence({ name: bowler, slots: readSlots(cells, table, reading), ...details }, names);
  }

  const unclosed = eachRow(content, header.delimiter, header.line, (row) =>
    visit(row.line, () => readRow(row)),
  );
  if (unclosed)
    visit(unclosed, () =>
      reject('The row has a quote that is never closed, so nothing from here on is read'),
    );
}
