import { type Details, fail, isRulesError as isCoreError, type Path } from '@games/core';

/**
 * Why a whole file was refused. Later releases may add codes.
 * - `unknown-columns`: it is not clear which columns hold games, or a layout does not fit.
 * - `not-a-league`: there is no column for the team or the bowler. `readScores` may still read it.
 * - `bad-file`: it has no games, is no table, is of another variant, or has dates in doubt.
 * - `too-large`: it is past `LIMITS`.
 * - `bad-option`: an argument is wrong.
 */
export type ErrorCode = 'bad-file' | 'bad-option' | 'not-a-league' | 'too-large' | 'unknown-columns';

/** A place in what was read. */
export interface Place {
  /** The sheet's name, if several were read. */
  readonly sheet?: string;
  /** The line of a text or the row of a sheet, from 1. */
  readonly line: number;
}

/** The option that settles a doubt. */
export type Remedy = 'columns' | 'dates' | 'encoding' | 'rules' | 'skip' | 'ten';

interface Facts extends Partial<Place> {
  readonly option?: Remedy | undefined;
  /** With `unknown-columns`: the titles to choose from. */
  readonly titles?: readonly string[];
  /** With `unknown-columns`, if any columns could be games: what to pass as `columns` to read them so. */
  readonly suggestion?: Readonly<Record<string, readonly string[]>>;
  readonly path?: Path;
}

/** The one error this library throws. A bad option may have any code of `@games/bowling`. */
export interface RulesError extends Error, Facts {
  readonly code: ErrorCode | (string & {});
  readonly details: Details;
  readonly path: Path;
}

/**
 * Whether a caught value is a `RulesError`, from any copy of any `@games` library.
 * @example
 * isRulesError(new Error('something else')); // => false
 */
export const isRulesError = isCoreError as (value: unknown) => value is RulesError;

/** Refuses the whole source, or an option. The message begins with the place, if there is one. */
export function refuse(code: ErrorCode, reason: string, message: string, facts: Facts = {}): never {
  const { sheet, line } = facts;
  const place = [sheet, line && `${sheet ? 'line' : 'Line'} ${line}`].filter(Boolean).join(', ');
  fail(code, place ? `${place}: ${message}` : message, { ...facts, details: { reason } });
}

/** Refuses one row or cell. The reading reports it and goes on. */
export function reject(message: string): never {
  refuse('bad-file', 'bad-row', message);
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
