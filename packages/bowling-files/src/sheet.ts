import { isFields, show } from '@games/core';
import { refuse } from './errors';
import { checkLimit } from './limits';

/** A cell as a spreadsheet library gives it. */
export type Cell = string | number | boolean | Date | null | undefined;

/** A text, or the rows of one sheet of a workbook. Its name is for messages. */
export type Sheet = { readonly name?: string | undefined } & (
  | { readonly text: string }
  | { readonly rows: readonly (readonly Cell[])[] }
);

/** What there is to read: a text, a sheet, or several sheets that make one season. */
export type Source = string | Sheet | readonly Sheet[];

/** A sheet's content within the limits: text with plain line ends, or rows. */
export interface Content {
  readonly body: string | readonly (readonly Cell[])[];
  readonly lines: number;
}

function isSheet(value: unknown): value is Sheet {
  if (!isFields(value) || !['string', 'undefined'].includes(typeof value.name)) return false;
  if ('text' in value) return typeof value.text === 'string';
  return Array.isArray(value.rows) && Array.from(value.rows).every(Array.isArray);
}

export function sheetsOf(source: Source): Sheet[] {
  const sheets: unknown[] = typeof source === 'string' ? [{ text: source }] : [source].flat();
  if (sheets.length && sheets.every(isSheet)) return sheets;
  refuse('bad-file', `Expected a text, or sheets that have a text or rows, not ${show(source)}`);
}

function countLines(text: string): number {
  const ends = /\r\n?|\n|$/g;
  let lines = 0;
  for (let start = 0; start < text.length; start = ends.lastIndex) {
    checkLimit('rowLength', (ends.exec(text) as RegExpExecArray).index - start, ++lines);
    checkLimit('rows', lines);
  }
  return lines;
}

export function contentOf(sheet: Sheet): Content {
  if (!('text' in sheet)) {
    checkLimit('rows', sheet.rows.length);
    return { body: sheet.rows, lines: sheet.rows.length };
  }
  checkLimit('bytes', sheet.text.length);
  const lines = countLines(sheet.text);
  // Joined files have a byte-order mark in the middle, and old ones end in Ctrl-Z.
  const text = sheet.text.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');
  return { body: text.endsWith('\x1a') ? text.slice(0, -1) : text, lines };
}
