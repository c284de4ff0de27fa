import { fail } from './errors';

export type Fields = Readonly<Record<string, unknown>>;

/** Options as a function takes them: under `exactOptionalPropertyTypes` too, `undefined` means the default. */
export type Loose<Options> = { readonly [Name in keyof Options]?: Options[Name] | undefined };

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

/** Any value as it appears in a message: short, harmless, and without running the value's own code. */
export function show(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.slice(0, 40).replace(/\p{C}/gu, '?')}${value.length > 40 ? '…' : ''}"`;
  return Array.isArray(value) ? 'a list' : Object(value) === value ? 'an object' : String(value);
}

/** The options as fields. An unknown one is refused, since it is most likely a typing slip. */
export function readOptions(options: unknown = {}, ...known: string[]): Fields {
  if (!isFields(options)) {
    fail('bad-option', `Options must be an object, not ${show(options)}`, {
      details: { reason: 'not-options', given: show(options) },
    });
  }
  for (const key in options) oneOf(key, known, 'An option');
  return options;
}

/** One of an option's choices; the first is the default. */
export function oneOf<const Choice>(value: unknown, choices: readonly Choice[], what: string): Choice {
  if (value === undefined) return choices[0] as Choice;
  if (!choices.includes(value as Choice)) {
    fail('bad-option', `${what} must be one of ${choices.join(', ')}, not ${show(value)}`, {
      details: { reason: 'not-a-choice', choices: [...choices], given: show(value) },
    });
  }
  return value as Choice;
}

export function readCount(value: unknown, option: string): number {
  if (isWhole(value, 1, Infinity)) return value;
  const given = show(value);
  fail('bad-option', `${option} must be a whole number from 1, not ${given}`, {
    details: { reason: 'not-a-count', option, given },
  });
}

/** Freezes a table of the rules, so that no caller can change them. */
export function freezeTable<Row extends object>(rows: Row[]): readonly Row[] {
  return Object.freeze(rows.map((row) => Object.freeze(row)));
}
