import type { Path } from './errors';
import { refuseGame, refuseInput } from './sentences';

export type Fields = Readonly<Record<string, unknown>>;

const MAX_TEXT_LENGTH = 65_536;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** Refuses a field that is not `known`: dropped, a misspelt one would change the result unseen. */
export function checkKnown(fields: object, known: readonly string[]): void {
  for (const key in fields)
    if (!known.includes(key))
      refuseInput('unknown-field', { fields: [...known], given: key }, { path: [key] });
}

/** The options as fields. An unknown one is refused, since it is most likely a typing slip. */
export function readOptions(options: unknown = {}, ...known: string[]): Fields {
  if (!isFields(options)) refuseInput('not-options', { given: options });
  for (const key in options) oneOf(key, known, 'An option', key);
  return options;
}

/** One of an option's choices; the first is the default. */
export function oneOf<const Choice>(
  given: unknown,
  choices: readonly Choice[],
  what: string,
  ...path: Path
): Choice {
  if (given === undefined) return choices[0] as Choice;
  if (choices.includes(given as Choice)) return given as Choice;
  refuseInput('not-a-choice', { what, choices: [...choices], given }, { path });
}

export function readCount(given: unknown, option: string, path: Path = [option]): number {
  return isWhole(given, 1, Infinity) ? given : refuseInput('not-a-count', { option, given }, { path });
}

export function checkTextLength(text: string): void {
  if (text.length > MAX_TEXT_LENGTH) refuseInput('text-too-large', { most: MAX_TEXT_LENGTH });
}

/** What a player typed, in lower case and without the space around it. */
export function readTyped(given: unknown): string {
  if (typeof given !== 'string') refuseGame('not-a-text', { given });
  checkTextLength(given);
  return given.trim().toLowerCase();
}
