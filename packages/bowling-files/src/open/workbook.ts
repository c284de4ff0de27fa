import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { isRulesError, refuse } from '../errors';
import { checkLimit, LIMITS } from '../limits';
import { type Cell, checkSize, type Sheet } from './sheet';

/** The workbook library has no limit of its own. Gives the XML of an `.ods`. */
function checkUnpacked(bytes: Uint8Array): string {
  let size = 0;
  const { 'content.xml': content } = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += originalSize;
      checkLimit('bytes', size);
      return name === 'content.xml';
    },
  });
  return content ? strFromU8(content) : '';
}

/** Whether each sheet of an `.ods` is hidden, which the library misses. It would also write out any repeat. */
function surveyOds(xml: string): boolean[] {
  const [hiddenStyles, hidden]: [Set<unknown>, boolean[]] = [new Set(), []];
  let [style, rows, cells, spaces]: [unknown, number, number, number] = ['', 1, 0, 0];
  for (const [tag, kind] of xml.matchAll(/<(?:[\w-]+:)?([\w-]+)(?:"[^"<]*"|[^"<>])*>/g)) {
    const value = (name: string): string | undefined => tag.split(`:${name}="`)[1]?.split('"')[0];
    const times = (name: string): number => Math.max(1, Number(value(name)) || 1);
    const isFilled = !tag.endsWith('/>');
    if (kind === 'style') style = value('name');
    if (kind === 'table-properties' && value('display') === 'false') hiddenStyles.add(style);
    if (kind === 'table' && isFilled) hidden.push(hiddenStyles.has(value('style-name')));
    if (kind === 'table-row') rows = times('number-rows-repeated');
    if (kind === 'table-cell' && isFilled) cells += rows * times('number-columns-repeated');
    if (kind === 'covered-table-cell') cells += times('number-columns-repeated');
    if (kind === 's') spaces += times('c');
  }
  checkLimit('cells', cells);
  checkLimit('bytes', spaces);
  return hidden;
}

function workbookIn(bytes: Uint8Array, isZip: boolean): WorkBook & { hidden: boolean[] } {
  // The library complains to the console of the number formats in LibreOffice's files.
  const { error: complain } = console;
  console.error = () => {};
  try {
    const hidden = isZip ? surveyOds(checkUnpacked(bytes)) : [];
    const options = { dense: true, cellDates: true, UTC: true, sheetStubs: true, cellHTML: false };
    return { ...read(bytes, { ...options, sheetRows: LIMITS.rows + 1 }), hidden };
  } catch (error) {
    if (isRulesError(error)) throw error;
    refuse('bad-file', 'bad-workbook', 'This is not a workbook that can be read: save it as .xlsx or CSV');
  } finally {
    console.error = complain;
  }
}

function cellOf(cell: CellObject | undefined): Cell {
  if (cell?.t === 'e') return cell.w ?? '#N/A';
  // A formula that was saved without its value.
  if (cell?.t === 'z' || cell?.v === undefined) return cell?.f ? `=${cell.f}` : null;
  return cell.v instanceof Date ? (cell.v.toJSON()?.slice(0, 10) ?? null) : cell.v;
}

function rowsOf(sheet: WorkSheet): Cell[][] {
  const rows = Array.from((sheet['!data'] ?? []) as CellObject[][], (row = []) => Array.from(row, cellOf));
  // A name or a date that is merged over several rows is each row's. A figure counts once.
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const cell = rows[start.r]?.[start.c];
    if (typeof cell === 'string')
      for (const row of rows.slice(start.r + 1, end.r + 1)) if (row.length) row[start.c] = cell;
  }
  return rows;
}

export function openWorkbook(bytes: Uint8Array, name: string | undefined, isZip: boolean): Sheet[] {
  const { SheetNames, Sheets, Workbook, hidden } = workbookIn(bytes, isZip);
  checkSize(Object.values(Sheets).map((sheet) => sheet['!data'] ?? []));
  return SheetNames.map((tab, i) => ({
    name: name ? `${name}, ${tab}` : tab,
    rows: rowsOf(Sheets[tab] ?? {}),
    ...(hidden[i] || Workbook?.Sheets?.[i]?.Hidden ? { hidden: true } : {}),
  }));
}
