import { fail, isRulesError as isCoreError } from '@games/core';

/** Why a whole file was refused. Later releases may add codes. */
export type ErrorCode = 'bad-file' | 'bad-option' | 'not-a-league' | 'too-large' | 'unknown-columns';

/** A place in what was read. */
export interface Place {
  /** The sheet's name, if several were read. */
  readonly sheet?: string;
  /** The line of a text or the row of a sheet, from 1. */
  readonly line: number;
}

/** The option that settles a doubt. */
export type Remedy = 'columns' | 'rules' | 'ten';

interface Facts extends Partial<Place> {
  readonly option?: Remedy;
  /** With `unknown-columns`: the titles to choose from. */
  readonly titles?: readonly string[];
}

/** The one error this library throws. A bad option may have any code of `@games/bowling`. */
export interface RulesError extends Error, Facts {
  readonly code: ErrorCode | (string & {});
}

/**
 * Whether a caught value is a `RulesError`, from any copy of any `@games` library.
 * @example
 * isRulesError(new Error('something else')); // => false
 */
export const isRulesError = isCoreError as (value: unknown) => value is RulesError;

export const refuse: (code: ErrorCode, message: string, facts?: Facts) => never = fail;

/** Within a row, this costs only that row or cell. */
export function reject(message: string, facts?: Facts): never {
  refuse('bad-file', message, facts);
}

/** The result, or nothing if the input is refused. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isRulesError(error)) return undefined;
    throw error;
  }
}
