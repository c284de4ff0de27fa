// What spreadsheets and data tools do to a cell.
import { isDate } from './dates';
import { reject } from './errors';
import { quote } from './problems';

export const NO_VALUE = /^(n\/?a|nan|null|none|dnb|dnp)$/i;

export function checkNoFormulaError(text: string, what: string): void {
  if (/^(#[\p{L}/0¡¿]+[!?]|#N\/?[AVD]|#{3,}|Err:\d+)$/iu.test(text)) {
    reject(`${what} is ${quote(text)}, a spreadsheet's formula error`);
  }
}

function rejectDamage(what: string, text: string, into: string): never {
  reject(
    `${what} is ${quote(text)}: a spreadsheet turned it into ${into}. Format the column as text and type it again`,
  );
}

/** What was typed in a cell that holds marks or a figure. One that a spreadsheet has overwritten is refused. */
export function cellText(text: string, what: string): string {
  if (NO_VALUE.test(text)) return '';
  // Most cells are a mark or two.
  if (text.length < 3 && text[0] !== "'") return text;
  checkNoFormulaError(text, what);
  if (isDate(text)) rejectDamage(what, text, 'a date');
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(text)) {
    const number = Number(text.replace(',', '.'));
    return number < 10_000 ? `${number}` : rejectDamage(what, text, 'a rounded number');
  }
  // '07 and ="07" are how people keep a cell as text; 7.0 is how data tools write a count.
  return text.replace(/^'|^="(.*)"$|^(\d+)\.0+$|^(\d{2,3}),00$|^(\d{3}),0$/, '$1$2$3$4');
}

/** As `cellText`, for a cell too narrow in meaning to hold five digits: those are a date's serial number. */
export function frameText(cell: string, what: string): string {
  const text = cellText(cell, what);
  return /^[345]\d{4}$/.test(text) ? rejectDamage(what, text, 'a date') : text;
}

/** A cell's number, with a decimal point or comma. */
export function numberIn(cell: string | undefined): number | undefined {
  // No figure in a score file is longer.
  if (!cell || cell.length > 20) return undefined;
  const [, number] = /^(?:'|=")?([-+]?\d+([.,]\d+)?(e\+?\d+)?)"?$/i.exec(cell.normalize('NFKC')) ?? [];
  return number === undefined ? undefined : Number(number.replace(',', '.'));
}
