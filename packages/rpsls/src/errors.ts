import * as core from '@games/core';

/**
 * Why something was refused. Later releases may add codes.
 * @example
 * const code: ErrorCode = 'game-over';
 */
export type ErrorCode = core.CommonCode | 'already-chosen' | 'bad-weapon';

/**
 * Where the fault lies, as far as that applies.
 * @example
 * const place: ErrorPlace = { round: 3 };
 */
export interface ErrorPlace {
  /** The round, from 1. */
  readonly round?: number;
}

/**
 * The one error this library throws: a `code`, a `message` for a player, and fields that say where.
 * @example
 * new RulesError('game-over', 'The game is over').code; // => 'game-over'
 */
export const RulesError: new (code: ErrorCode, message: string, place?: ErrorPlace) => RulesError =
  core.RulesError;
export type RulesError = core.RulesError<ErrorCode> & ErrorPlace;

/**
 * Whether a caught value is a `RulesError`, from any copy of any `@games` library.
 * @example
 * isRulesError(new Error('something else')); // => false
 */
export const isRulesError = core.isRulesError as (value: unknown) => value is RulesError;

export const fail: core.Fail<ErrorCode, ErrorPlace> = core.fail;
