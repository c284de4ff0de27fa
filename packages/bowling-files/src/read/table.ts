// A layout's tables, made ready to look rows up in.
import { groupBy } from '@games/core';
import { isNight } from '../dates';
import type { Role, TableLayout } from '../layout';
import { distinct } from '../lists';
import { type Row, rowsOf, SEPARATORS, topOf } from '../open/rows';
import type { Page } from '../open/sheet';
import type { Reading } from './entry';
import { NOT_BOWLED } from './game';
import { plainRows } from './lines';
import { keyOf } from './names';

export interface Table extends TableLayout {
  /** The columns of each role, in the order of their games or balls. */
  readonly at: ReadonlyMap<Role, readonly number[]>;
  /** The columns that each hold a whole game. */
  readonly games: readonly number[];
  /** For each frame, its one column or its balls' columns. */
  readonly frames: readonly (readonly number[])[];
  /** The columns of both. */
  readonly played: readonly number[];
}

/** A page's rows. */
export interface Grid {
  readonly page: Page;
  readonly rows: readonly Row[];
  /** Under which it has a header. Empty if it has none. */
  readonly separator: string;
  /** The table of a page that has no header. */
  readonly plain?: Table | undefined;
}

export function tableOf(layout: TableLayout): Table {
  const { columns } = layout;
  const numberOf = (column: number): number => columns[column]?.number ?? 1000 + column;
  const ballOf = (column: number): number => columns[column]?.ball ?? 0;
  const inOrder = [...columns.keys()].sort((a, b) => numberOf(a) - numberOf(b) || ballOf(a) - ballOf(b));
  const roleOf = (column: number): Role => columns[column]?.role as Role;
  const at = groupBy(inOrder.filter(roleOf), roleOf);
  const frames = [...groupBy(at.get('frame') ?? [], numberOf).values()];
  const games = frames.length ? [] : inOrder.filter((column) => ['score', 'game'].includes(roleOf(column)));
  return { ...layout, at, games, frames, played: [...games, ...frames.flat()] };
}

/** The same for a header however it was typed. */
export function headerKey(titles: readonly string[]): string {
  return keyOf(titles.slice(0, titles.findLastIndex(Boolean) + 1).join('¦'));
}

/** Finds the table that a row is the header of. */
export function headersOf(tables: readonly Table[]): (row: Row) => Table | undefined {
  const headed = tables.filter(({ header }) => header);
  const byKey = new Map(headed.map((table) => [headerKey(table.columns.map(({ title }) => title)), table]));
  // Few rows can be a header, and their last cell tells.
  const lasts = new Set([...byKey.keys()].map((key) => key.split('¦').at(-1)));
  return ({ cells }) =>
    lasts.has(keyOf(cells.at(-1)?.split('¦').at(-1) ?? '')) ? byKey.get(headerKey(cells)) : undefined;
}

/** A page with none of the headers near its top is read without one, if the layout allows it. */
export function gridsOf(pages: readonly Page[], tables: readonly Table[], reading: Reading): Grid[] {
  const headerOf = headersOf(tables);
  const separators = pages.map((page) =>
    page.hidden ? '' : separatorsOf(page).find((separator) => rowsOf(topOf(page), separator).some(headerOf)),
  );
  // Beside its scores a workbook often has notes and summaries.
  const hasTables = pages.some(({ body }, i) => separators[i] && typeof body !== 'string');
  return pages.map((page, i) => {
    const separator = separators[i] ?? '';
    const mayBePlain = !separator && !page.hidden && (typeof page.body === 'string' || !hasTables);
    const plain = mayBePlain ? tables.find(({ header }) => !header) : undefined;
    const rows = plain ? plainRows(page, reading) : rowsOf(page, separator || ',');
    return { page, separator, plain, rows };
  });
}

export function separatorsOf({ body }: Page): string[] {
  return typeof body === 'string' ? SEPARATORS : [','];
}

/** A row's text as a heading. */
export function headingOf({ cells }: Row): string {
  return cells.filter(Boolean).join(' ').replace(/^#+ /, '');
}

export function isOneCell({ cells, fault }: Row): boolean {
  return !fault && cells.findIndex(Boolean) === cells.length - 1;
}

/** Whether each of several games' columns has another word, as a header has. */
export function hasTitles({ cells }: Row, { games }: Table): boolean {
  const isTitle = (cell = ''): boolean =>
    /(?![xfgs]{3})\p{L}{3}|\p{Lo}/iu.test(cell) && !NOT_BOWLED.test(cell);
  if (games.length < 2 || !games.every((column) => isTitle(cells[column]))) return false;
  return distinct(games.map((column) => cells[column])).length === games.length;
}

/** Whether a row is one cell with no game in it. */
export function isLone(row: Row, { played }: Table): boolean {
  const [first = ''] = row.cells;
  return (
    isOneCell(row) &&
    (!played.includes(row.cells.length - 1) || isNight(first) || /(?![xfgs]+\b)\p{L}{3}/iu.test(first))
  );
}
