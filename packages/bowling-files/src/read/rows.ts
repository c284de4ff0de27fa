// Reads the rows of one section, with what they hand down to each other.
import { show } from '@games/core';
import { reject } from '../errors';
import type { Role, Skip } from '../layout';
import type { Row } from '../open/rows';
import { type Details, type Entry, MISSED, type Reading, unread } from './entry';
import { keyOf, type Names, UNNAMED, WHOLE_TEAM } from './names';
import { ABSENT_AFTER_A_NAME, readRow } from './row';
import { type Grid, hasTitles, isLone, type Table } from './table';
import { areRunningTotals, areTeamGames, Totals } from './totals';

/** What all the sections of a source are read with. */
export interface Context extends Reading {
  readonly skip: Skip;
  readonly names: Names;
  nightOf(details: Details): string | undefined;
}

const OF_A_MATCH: readonly Role[] = ['date', 'week', 'match', 'rollOff'];
const OF_A_TEAM: readonly Role[] = [...OF_A_MATCH, 'team', 'opponent', 'lane', 'makeUp'];
const KINDS = /\b(no[- ]?tap|candlepin|duckpin|five[- ]?pin|current[- ]?frame)\b/i;
const MOST_FOR_A_TEAM = 9999;
export const LONGEST_NIGHT = 6;

/** People write a night or a team once and leave it blank below. */
function detailsOf(cells: readonly string[], above: Details, { at }: Table): Details {
  const own: Details = {};
  for (const [role, columns] of at) {
    if (role === 'frame' || role === 'score' || role === 'game') continue;
    const cell =
      role === 'name' ? columns.flatMap((i) => cells[i] || []).join(' ') : cells[columns[0] as number];
    // Figures may be typed at full width.
    if (cell) own[role] = OF_A_MATCH.includes(role) || role === 'lane' ? cell.normalize('NFKC') : cell;
  }
  const isSame = (role: Role): boolean => !own[role] || own[role] === above[role];
  if (!isSame('date') || !isSame('week')) return own;
  for (const role of isSame('team') ? OF_A_TEAM : OF_A_MATCH) if (above[role]) own[role] ??= above[role];
  return own;
}

/** In a text, extra cells have shifted the rest, unless the last column is a game with commas of its own. */
function fitCells(row: Row, table: Table, { page, separator }: Grid): readonly string[] {
  const [{ cells, fault }, { columns }] = [row, table];
  const { length } = columns;
  if (fault) reject(fault);
  if (hasTitles(row, table)) reject('The row has words where its games belong');
  if (cells.length <= length || typeof page.body !== 'string') return cells;
  if (columns.at(-1)?.role === 'game')
    return [...cells.slice(0, length - 1), cells.slice(length - 1).join(separator)];
  reject(`The row has ${cells.length} cells, and the header only ${length}`);
}

/** Gives the reason to leave out a row that `skip` names. */
function skipperOf(skip: Skip, { columns }: Table): (row: Row, details: Details) => string | undefined {
  const rules = Object.entries(skip).flatMap(([named, values = []]) => {
    const column = columns.findIndex(({ title }) => keyOf(title) === keyOf(named));
    return columns[column] ? { ...columns[column], column, values: new Set([values].flat().map(keyOf)) } : [];
  });
  return ({ cells }, details) => {
    for (const { title, role, column, values } of rules) {
      const cell = cells[column] || (role && details[role]) || '';
      if (values.has(keyOf(cell))) return `${title || `Column ${column + 1}`} is ${show(cell)}`;
    }
    return undefined;
  };
}

/** Each row's entry, unless it is skipped. */
export function* entriesIn(
  rows: readonly Row[],
  table: Table,
  night: string | undefined,
  grid: Grid,
  context: Context,
): Generator<[Row, Entry?]> {
  const { notes, names, variant = 'ten-pin' } = context;
  const [skipper, totals] = [skipperOf(context.skip, table), new Totals()];
  const hasNames = table.at.has('name');
  const gamesIn = (row: Row | undefined): string[] => table.games.map((column) => row?.cells[column] ?? '');
  let details: Details = { date: night };

  function whySkipped(row: Row, at: number): string | undefined {
    if (isLone(row, table) && (grid.plain || !details.name)) return 'A heading or a note';
    const played = table.played.flatMap((column) => row.cells[column] || []);
    const isNameless = hasNames && !details.name;
    if (isNameless && !row.fault && played.every((cell) => /^[-0]$/.test(cell))) return 'No games';
    if (isNameless && table.frames.length && areRunningTotals(played)) return 'Running totals';
    // A row that states its variant says that it has games.
    if (details.variant) return undefined;
    if (totals.isSum(gamesIn(row), hasNames ? details : { name: UNNAMED }, context))
      return 'Adds up the rows above';
    const areTotals = (each: Row | undefined): boolean =>
      !!each && areTeamGames(gamesIn(each), context) && !skipper(each, {});
    if (details.name === WHOLE_TEAM || !areTotals(row) || ![rows[at - 1], rows[at + 1]].some(areTotals))
      return undefined;
    notes.warn("Rows that are too high for one bowler are taken for teams' totals, and are not counted");
    return "A team's totals";
  }

  function entryOf(row: Row): Entry {
    const errors = notes.errors.length;
    for (const cell of row.cells.filter((_, i) => !table.columns[i]?.role)) {
      const kind = KINDS.exec(cell)?.[0].toLowerCase().replace(/\W/, '') ?? '';
      if (!variant.replace('-', '').startsWith(kind))
        notes.warn(`Rows marked ${show(cell)} are counted as ${variant}`, 'skip');
    }
    const slots = notes.guard(() => {
      if (details.variant && details.variant !== variant)
        reject(`The row is ${show(details.variant)}, not ${variant}`);
      const reading = details.name === WHOLE_TEAM ? { ...context, perfectGame: MOST_FOR_A_TEAM } : context;
      return readRow(fitCells(row, table, grid), details, table, reading);
    });
    const typed = hasNames ? (details.name ?? '').replace(ABSENT_AFTER_A_NAME, '') : UNNAMED;
    // A place whose games are still to come needs no name.
    const isOpen = !typed && gamesIn(row).includes('[]') && !slots?.some(({ total }) => total);
    return {
      place: notes.place,
      name: slots && !isOpen ? names.read(typed, 'The name', notes) : undefined,
      slots: slots ?? [
        unread(row.cells.join(',') || `${row.fault}`),
        ...table.games.slice(1).map(() => MISSED),
      ],
      details,
      night: context.nightOf(details),
      isList: table.games.length === 1 && Number(slots?.length) > LONGEST_NIGHT,
      isLost: !slots,
      hasError: notes.errors.length > errors,
    };
  }

  for (const [at, row] of rows.entries()) {
    notes.at({ ...grid.page.at, line: row.line });
    details = detailsOf(row.cells, details, table);
    const reason = skipper(row, details) ?? whySkipped(row, at);
    if (reason) {
      totals.endRun();
      notes.skip(reason);
    }
    yield reason ? [row] : [row, entryOf(row)];
  }
}
