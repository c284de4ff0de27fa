import { checkNoFormulaError } from './cells';
import { reject } from './errors';
import { printable } from './problems';

/** The one bowler of a file without names. */
export const UNNAMED = 'Bowler';

const MAX_LENGTH = 200;

/** What is the same however a name was typed. */
function keyOf(name: string): string {
  return name
    .replace(/\p{DI}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .trim();
}

/** The bowlers or the teams of a season, each spelt as it was first. */
export class Names {
  readonly #spellings = new Map<string, string>();

  get size(): number {
    return this.#spellings.size;
  }

  read(cell: string, what = 'The name'): string {
    const name = cell
      .replace(/[\u00ad\u200b\u2060]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    checkNoFormulaError(name, what);
    if (name.length > MAX_LENGTH) reject('A name can have 200 characters at most');
    const key = keyOf(name);
    if (!key) reject(`${what} is missing`);
    if (!this.#spellings.has(key)) this.#spellings.set(key, printable(name).normalize());
    return this.#spellings.get(key) as string;
  }
}

/** Whether a name stands for an empty place in a line-up. */
export function isVacancy(name: string): boolean {
  return /^\(?(vacant|vacancy|blind)\)? ?\d*$/i.test(name);
}

/** Whether a name is the label of figures worked out from the rows above. */
export function isSummary(label: string): boolean {
  return /(^| )((sub)?totals?|averages?|avg|handicap|hdcp|hcp)( (pins|pinfall|score))?[.:]?$|^(totals? .*|mean|scratch|series|points( won)?|(high|low) (game|series|score)):?$/i.test(
    label,
  );
}
