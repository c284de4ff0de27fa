import { CsvError, parse } from 'csv-parse/sync';

export interface Row {
  /** Where the row begins, from 1. */
  line: number;
  /** None if a quote is never closed. */
  cells: string[] | undefined;
}

// One line of ordinary cells is far shorter. The limit keeps a broken quote from swallowing the file.
const MAX_ROW_LENGTH = 64 * 1024;
const SETTINGS = {
  record_delimiter: '\n',
  relax_column_count: true,
  trim: true,
  max_record_size: MAX_ROW_LENGTH,
};

/** One line by itself, where a quote inside a cell, as in a nickname, is only a character. */
export function cellsOf(line: string, delimiter: string): string[] | undefined {
  try {
    return parse(line, { ...SETTINGS, delimiter, relax_quotes: true })[0] ?? [];
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

/** Every row from the line at index `start`. A row with broken quotes costs no other row. */
export function eachRow(
  lines: readonly string[],
  start: number,
  delimiter: string,
  visit: (row: Row) => void,
): void {
  let rest = Buffer.from(lines.slice(start).join('\n'));
  let next = start;
  while (next < lines.length) {
    const first = next;
    try {
      parse(rest, {
        ...SETTINGS,
        delimiter,
        on_record: (cells: string[], { lines: read }) => {
          visit({ line: next + 1, cells });
          next = first + read;
          return null;
        },
      });
      return;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
    }
    visit({ line: next + 1, cells: cellsOf(lines[next++] as string, delimiter) });
    rest = rest.subarray(Buffer.byteLength(lines.slice(first, next).join('\n')) + 1);
  }
}
