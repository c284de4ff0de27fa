import {
  type CommonCode,
  RulesError as CoreError,
  fail as coreFail,
  type Fail,
  isRulesError as isCoreError,
} from '@games/core';

/**
 * Why something was refused. Later releases may add codes.
 * @example
 * const code: ErrorCode = 'game-over';
 */
export type ErrorCode =
  CommonCode | 'bad-die' | 'bad-grid' | 'cell-blocked' | 'cell-taken' | 'die-used' | 'wrong-phase';

/**
 * Where the fault lies, as far as that applies.
 * @example
 * const place: ErrorPlace = { row: 0, column: 4 };
 */
export interface ErrorPlace {
  /** Rows and columns count from 0 here, and from 1 in messages. */
  readonly row?: number;
  readonly column?: number;
  /** The position in a single line, from 0. */
  readonly cell?: number;
}

/**
 * The one error this library throws: a `code`, a `message` for a player, and fields that say where.
 * @example
 * new RulesError('game-over', 'The game is over').code; // => 'game-over'
 */
export const RulesError: new (code: ErrorCode, message: string, place?: ErrorPlace) => RulesError = CoreError;
export type RulesError = CoreError<ErrorCode> & ErrorPlace;

/**
 * Whether a caught value is a `RulesError`, from any copy of any `@games` library.
 * @example
 * isRulesError(new Error('something else')); // => false
 */
export const isRulesError = isCoreError as (value: unknown) => value is RulesError;

export const fail: Fail<ErrorCode, ErrorPlace> = coreFail;
