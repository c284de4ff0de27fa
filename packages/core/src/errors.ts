/** The keys and indexes that lead to a value within an argument. It is empty for the whole argument. */
export type Path = readonly (string | number)[];

/**
 * The facts in a refusal's sentence, for an app that writes its own. `reason` is a stable word, one for each sentence.
 */
export interface Details {
  readonly reason: string;
  readonly [fact: string]: unknown;
}

/** Why something is refused: all that a `RulesError` says, as plain JSON. */
export interface Refusal<Code extends string = string> {
  /** A stable kebab-case word. Later releases may add codes. */
  readonly code: Code;
  /** A sentence to show a player. */
  readonly message: string;
  readonly details: Details;
  /** Where the value at fault is, within the argument at fault. */
  readonly path: Path;
}

export class RulesError<Code extends string = string> extends Error implements Refusal<Code> {
  declare readonly name: 'RulesError';
  declare readonly code: Code;
  declare readonly details: Details;
  declare readonly path: Path;
  /** From `restore`: the saved move at fault, counted from 1. */
  declare readonly move?: number;

  constructor(code: Code, message: string, more?: object) {
    super(message);
    Object.assign(this, { details: { reason: code }, path: [] }, more, { name: 'RulesError', code });
  }

  // An error's message is not enumerable, so `JSON.stringify` would drop it.
  toJSON(): object {
    return { ...this, message: this.message };
  }

  // Each library bundles its own copy of this class, so the prototype says nothing.
  static [Symbol.hasInstance](value: unknown): boolean {
    return isRulesError(value);
  }
}

export function isRulesError(value: unknown): value is RulesError {
  return (value as Error | undefined)?.name === 'RulesError';
}

/** `more` holds the `details`, the `path` and any fields that say where. A library refuses through its `refusals`. */
export function fail(code: string, message: string, more?: object): never {
  throw new RulesError(code, message, more);
}

/** Throws `error` again. If it is a refusal, the value that it points at lies under `path`. */
export function failUnder(error: unknown, ...path: Path): never {
  throw isRulesError(error) ? Object.assign(error, { path: [...path, ...error.path] }) : error;
}

/** Reads the value at `path`, so that any refusal points there. */
export function under<Result>(path: Path, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    failUnder(error, ...path);
  }
}

/** Where a fault lies. The message begins with `where`, and the other fields become the error's own. */
export interface Place {
  readonly where?: string | undefined;
  readonly path?: Path;
  readonly [field: string]: unknown;
}

/** Throws `error` again. If it is a refusal, it was made within this place. */
export function failWithin(error: unknown, { where, path = [], ...place }: Place): never {
  if (!isRulesError(error)) throw error;
  const message = where ? `${where}: ${error.message}` : error.message;
  fail(error.code, message, { ...error, ...place, path: [...path, ...error.path] });
}

/** What `attempt` is refused with, if it is. Asking by trying keeps `moveError` from disagreeing with `play`. */
export function refusalOf<Refused extends Refusal = Refusal>(attempt: () => unknown): Refused | undefined {
  try {
    attempt();
  } catch (error) {
    if (!isRulesError(error)) throw error;
    const { name: _, code, message, ...more } = error;
    return { code, message, ...more } as Refusal as Refused;
  }
  return undefined;
}
