import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from './limits';
import type { Cell, Content } from './sheet';

export interface Row {
  /** Where the row begins, from 1. */
  readonly line: number;
  /** Trimmed, and without the empty ones at the end. */
  readonly cells: readonly string[];
  /** The number of cells, empty ones included. */
  readonly width: number;
  /** The lines of a row that has several, without the quotes that join them. */
  readonly joined?: readonly string[];
}

export const DELIMITERS = ['\t', ';', ',', '|'] as const;

const TOP_ROWS = 400;
const TOP_LENGTH = 2 * LIMITS.rowLength;

function textOf(cell: Cell): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? '';
  const text = typeof cell === 'object' ? '' : String(cell ?? '');
  // The parser leaves the quotes on a cell that has a space after them.
  return (text[0] === '"' ? text.replace(/^"(.*)" +$/s, '$1') : text).trim();
}

function rowOf(line: number, cells: readonly Cell[]): Row {
  const texts = Array.from(cells, textOf);
  return { line, cells: texts.slice(0, texts.findLastIndex(Boolean) + 1), width: texts.length };
}

export function isBlank(text: string): boolean {
  return !/[^\s,;"]/.test(text);
}

/**
 * Visits the rows that are not empty, from the line `from`. Gives the line of a row whose quote is never
 * closed, after which nothing can be read.
 */
export function eachRow(
  { body }: Content,
  delimiter: string,
  from: number,
  visit: (row: Row) => void,
): number | undefined {
  const visitFilled = (row: Row): unknown => row.cells.every(isBlank) || visit(row);
  if (typeof body !== 'string') {
    for (let line = from; line <= body.length; line++) visitFilled(rowOf(line, body[line - 1] ?? []));
    return undefined;
  }
  // The parser says where a row ends. It begins after the row before and any empty lines.
  let after = from;
  let emptyBefore = 0;
  const startOf = (emptyLines: number): number => after + emptyLines - emptyBefore;
  try {
    parse(body, {
      delimiter,
      from_line: from,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      max_record_size: 4 * LIMITS.rowLength,
      on_record: (cells: string[], { lines, empty_lines }) => {
        const row = rowOf(startOf(empty_lines), cells);
        visitFilled(lines > row.line ? { ...row, joined: cells.join(delimiter).split('\n') } : row);
        [after, emptyBefore] = [lines + 1, empty_lines];
        return null;
      },
    });
    return undefined;
  } catch (error) {
    if (error instanceof CsvError) return startOf(error.empty_lines as number);
    throw error;
  }
}

/** The first rows: enough to find a header in, and to see what the columns hold. */
export function topRows({ body, lines }: Content, delimiter: string): Row[] {
  const top =
    typeof body === 'string'
      ? body.slice(0, TOP_LENGTH).split('\n', TOP_ROWS).join('\n')
      : body.slice(0, TOP_ROWS);
  const rows: Row[] = [];
  eachRow({ body: top, lines }, delimiter, 1, (row) => rows.push(row));
  return rows;
}

/** The lines as they were typed. A sheet's cells are parted by tabs. */
export function linesOf({ body }: Content, most?: number): string[] {
  return typeof body === 'string'
    ? body.split('\n', most)
    : body.slice(0, most).map((cells) => rowOf(0, cells).cells.join('\t'));
}
