import { groupBy, printable, show } from '@games/core';
import { reject } from '../errors';
import { distinct } from '../lists';
import type { Notes } from '../report';
import { checkNoFormula } from './cells';
import type { Entry } from './entry';

/** The one bowler of a file without names. */
export const UNNAMED = 'Bowler';
export const VACANCY = /^\(?(vacant|vacancy|blind)\)? ?\d*$/i;

/** In the place of a bowler's name: the row has the team's own games. */
export const WHOLE_TEAM = '(team)';

const MAX_LENGTH = 200;

/** What is the same however a name or a title was typed. */
export function keyOf(text: string): string {
  if (/^[!-~]*( [!-~]+)?$/.test(text)) return text.toLowerCase().trim();
  return printable(text.replace(/\p{DI}/gu, '').replace(/\s+/g, ' '))
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .trim();
}

/** The bowlers or the teams of a season, each spelt as it was first. */
export class Names {
  readonly spellings = new Map<string, string>();

  /** Nothing, after an error, if it is no name. */
  read(cell: string, what: string, notes: Notes): string | undefined {
    if (/[\ufffd\x80-\x9f]/.test(cell))
      notes.warn(`${show(cell)} has a letter that the file's encoding lacks`, 'encoding');
    return notes.guard(() => this.spell(cell, what));
  }

  private spell(cell: string, what: string): string {
    const name = cell
      .replace(/[\u00ad\u200b\u2060]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    checkNoFormula(name, what);
    if (name.length > MAX_LENGTH) reject('A name can have 200 characters at most');
    const key = keyOf(name) || reject(`${what} is missing`);
    if (!this.spellings.has(key)) this.spellings.set(key, printable(name).normalize());
    return this.spellings.get(key) as string;
  }
}

/** Two people with one name are told apart by their IDs, as `Sam Lee (7)`. */
export function withIds(entries: readonly Entry[]): Entry[] {
  const identified = entries.filter(({ name, details }) => name && details.id && !VACANCY.test(name));
  const namesakes = [...groupBy(identified, ({ name }) => name).values()];
  const shared = new Set(namesakes.filter((own) => distinct(own.map(({ details }) => details.id))[1]).flat());
  return entries.map((entry) =>
    shared.has(entry) ? { ...entry, name: printable(`${entry.name} (${entry.details.id})`) } : entry,
  );
}

/** The name without its marks, and then without each letter. "Team A" and "Bowler 2" keep what tells them apart. */
function nearKeys(name: string): string[] {
  const plain = keyOf(name.normalize('NFD').replace(/[^\p{L}\d ]/gu, '')).slice(0, 40);
  const letters = plain.length < 4 ? [] : [...plain.matchAll(/\p{L}(?=\p{L})|(?<=\p{L})\p{L}| /gu)];
  return [plain, ...letters.map(({ index }) => plain.slice(0, index) + plain.slice(index + 1))];
}

/** Warns of names that are one letter or mark apart. Mark and Mary are two people if they bowl on one night. */
export function doubtNames(
  rows: readonly (Entry & { team?: string })[],
  field: 'name' | 'team',
  notes: Notes,
): void {
  const byName = groupBy(rows, (row) => row[field] ?? '');
  const nightOf = ({ night, place }: Entry): unknown => night ?? place.sheet;
  const seen = new Map<string, string>();
  for (const [name, own] of byName) {
    const keys = name ? nearKeys(name) : [];
    const other = keys.map((key) => seen.get(key)).find(Boolean);
    for (const key of keys) seen.set(key, name);
    if (!other) continue;
    const nights = new Set(own.map(nightOf));
    const areTwo =
      nearKeys(other)[0] !== keys[0] && byName.get(other)?.some((row) => nights.has(nightOf(row)));
    const doubt = `${show(other)} and ${show(name)} are counted as two ${field === 'name' ? 'bowlers' : 'teams'}`;
    if (field === 'team' || !areTwo) notes.at((own[0] as Entry).place).warn(doubt);
  }
}
