// Reads sheet after sheet into entries, and tells a bad row from a file that is not understood.
import { findColumns, type Table } from './columns/columns';
import { findHeader, titlesOf } from './columns/header';
import { attempt, isRulesError, type Place, refuse, reject } from './errors';
import type { Entry, Visit } from './layouts/entry';
import { readPlain } from './layouts/plain';
import { readTable } from './layouts/table';
import { checkLimit } from './limits';
import { Names } from './names';
import type { Reading } from './options';
import { printable, quote, type Report } from './problems';
import { type Content, contentOf, type Sheet, type Source, sheetsOf } from './sheet';

/** What a reader does with what is found. `table` may refuse a sheet. */
export interface Collector {
  table?(table: Table | undefined): void;
  entry(entry: Entry, place: Place): void;
}

interface Found {
  readonly content: Content;
  readonly table: Table | undefined;
}

const FEW_ERRORS = 3;
const ENOUGH_ERRORS = 1000;
const ROWS_BETWEEN_REPORTS = 1000;

/** Says where a refusal of a whole sheet arose. */
export function within<Result>(name: string | undefined, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!isRulesError(error)) throw error;
    const sheet = name ?? error.sheet;
    const where = [sheet, error.line && `${sheet ? 'line' : 'Line'} ${error.line}`]
      .filter(Boolean)
      .join(', ');
    throw Object.assign(error, sheet && { sheet }, where && { message: `${where}: ${error.message}` });
  }
}

function findLayout(sheet: Sheet, reading: Reading, collector: Collector): Found {
  const content = contentOf(sheet);
  const header = findHeader(content, reading);
  const table = header && findColumns(header, reading);
  collector.table?.(table);
  return { content, table };
}

function readSheet(
  { content, table }: Found,
  sheet: string | undefined,
  names: Names,
  reading: Reading,
  collector: Collector,
): void {
  const { problems } = reading;
  const errorsBefore = problems.errors.length;
  const rows = { all: 0, entries: 0, bad: 0, scored: 0 };

  function checkUnderstood(): void {
    if (rows.bad <= FEW_ERRORS || rows.bad <= 9 * rows.scored) return;
    const { line, message, option } = problems.errors[errorsBefore] as Report['errors'][number];
    const advice = option || table ? '' : '. A table needs a header such as Name, Game 1, Game 2';
    refuse('bad-file', `${message}. Hardly any line reads as a bowling game${advice}`, {
      line,
      ...(option && { option }),
    });
  }

  const visit: Visit = (line, read) => {
    problems.place = sheet ? { sheet, line } : { line };
    const errors = problems.errors.length;
    const entry = problems.guard(read);
    checkLimit('bowlers', names.size);
    if (entry) collector.entry(entry, problems.place);
    if (entry) rows.entries++;
    if (entry?.slots.some((slot) => slot.kind === 'bowled' && slot.over)) rows.scored++;
    else if (problems.errors.length > errors && ++rows.bad === ENOUGH_ERRORS) checkUnderstood();
    if (++rows.all % ROWS_BETWEEN_REPORTS === 0) reading.onProgress?.(line / content.lines);
  };
  if (table) readTable(content, table, names, reading, visit);
  else readPlain(content, names, reading, visit);
  checkUnderstood();
  if (!table && !rows.entries && problems.errors.length === errorsBefore) reject('The file has no games');
}

/** Gives the titles of the first table. */
export function readEntries(source: Source, reading: Reading, collector: Collector): string[] {
  const sheets = sheetsOf(source);
  const nameOf = ({ name }: Sheet, i: number): string | undefined =>
    sheets.length > 1 ? printable(name ?? `Sheet ${i + 1}`) : undefined;
  const tables = sheets.map((sheet) =>
    'rows' in sheet ? attempt(() => findLayout(sheet, reading, collector).table) : undefined,
  );
  const names = new Names();
  let titles: string[] | undefined;
  let logs = 0;
  for (const [i, sheet] of sheets.entries()) {
    const name = nameOf(sheet, i);
    reading.problems.place = name ? { sheet: name, line: 1 } : { line: 1 };
    // Beside its scores a workbook often has notes and summaries.
    if ('rows' in sheet && !tables[i] && tables.some(Boolean)) {
      if (sheet.rows.length)
        reading.problems.warn(`${quote(name as string)} has no table of games, and is left out`);
      continue;
    }
    const found = within(name, () => findLayout(sheet, reading, collector));
    if (found.table?.name.length === 0 && ++logs > 1)
      reading.problems.warn("Sheets without names are read as one bowler's");
    titles ??= found.table && titlesOf(found.table.header);
    within(name, () => readSheet(found, name, names, reading, collector));
  }
  return titles ?? [];
}
