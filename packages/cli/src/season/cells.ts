import { parse, type ScoreOptions, scorecard } from '@games/bowling';
import { InputError, isBadInput, quote } from '../errors';

// Month names as spreadsheets shorten them, in the commonest languages.
const MONTH =
  '(jan|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|a[pbv]r|ma[yig]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]|se[pt]|o[ckut]t|nov|d[eéi][czs])';
const DATE = new RegExp(
  `^(\\d\\d?[-./ ]+${MONTH}|${MONTH}\\p{L}*[-./ ]+\\d|(\\d{4}-\\d\\d-\\d\\d|\\d{4}/\\d\\d/\\d\\d|\\d\\d?(?<sign>[-./])\\d\\d?\\k<sign>((19|20)?\\d\\d))($|[ T]\\d\\d?:))`,
  'iu',
);

const DAMAGE: readonly [RegExp, string][] = [
  [DATE, 'a date'],
  [/^\d[.,]\d+e\+?\d+$/i, 'a rounded number'],
];

export function checkNoFormulaError(text: string, where: string): void {
  if (/^(#[\p{L}/0¡¿]+[!?]|#N\/?[AVD]|#{3,}|Err:\d+)$/iu.test(text)) {
    throw new InputError(`${where} is ${quote(text)}, a spreadsheet's formula error`);
  }
}

/** What was typed in a cell that holds marks or a score. One that a spreadsheet has overwritten is refused. */
export function cellText(cell: string, where: string): string {
  const text = cell.trim();
  // Most cells are a mark or two.
  if (text.length < 3 && text[0] !== "'") return text;
  checkNoFormulaError(text, where);
  for (const [pattern, what] of DAMAGE) {
    if (pattern.test(text)) {
      throw new InputError(
        `${where} is ${quote(text)}: a spreadsheet turned it into ${what}. Format the column as text and type it again`,
      );
    }
  }
  // '07 and ="07" are how people keep a cell as text; 7.0 is how data tools write a count.
  return text.replace(/^'|^="(.*)"$|^(\d+)\.0+$/, '$1$2');
}

/** As `cellText`, for a cell too narrow in meaning to hold five digits: those are a date's serial number. */
export function frameText(cell: string, where: string): string {
  const text = cellText(cell, where);
  if (/^[345]\d{4}$/.test(text)) {
    throw new InputError(
      `${where} is ${text}: a spreadsheet turned it into a date. Format the column as text and type it again`,
    );
  }
  return /^(n\/?a|nan|null)$/i.test(text) ? '' : text;
}

/** As `cellText`, for a whole game, where 150 is far likelier a final score than three balls. */
export function gameText(cell: string): string {
  const text = cellText(cell, 'The game');
  if (/^[1-4]\d\d$/.test(text))
    throw new InputError(`${text} looks like a final score, but the balls are needed`);
  return text;
}

export function isWholeGame(cell: string, options: ScoreOptions): boolean {
  // No whole game is shorter than ten marks.
  if (cell.length < 10) return false;
  try {
    return scorecard(parse(cellText(cell, ''), options), options).over;
  } catch (error) {
    if (isBadInput(error)) return false;
    throw error;
  }
}
