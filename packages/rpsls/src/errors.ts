import {
  type CommonFault,
  RulesError as CoreError,
  isRulesError as isCoreError,
  type PlayerFault,
} from '@games/core';
import type { OwnFault } from './sentences';

/** Why something was refused. Later releases may add codes. */
export type ErrorCode = Fault['code'];

/** Where the fault lies, as far as that applies. */
export interface ErrorPlace {
  /** The round, from 1. */
  readonly round?: number;
}

/**
 * Every sentence that this library can refuse with: its code, and in `details` its stable `reason` and its
 * facts. Later releases may add reasons.
 */
export type Fault = CommonFault | PlayerFault<'bad-move'> | OwnFault;

/**
 * The one error this library throws: a `code`, a `message` for a player, the sentence's facts in `details`,
 * the `path` to the value at fault, and fields that say where in the game.
 * @example
 * new RulesError('game-over', 'The game is over').code; // => 'game-over'
 */
export const RulesError: new (
  code: ErrorCode,
  message: string,
  place?: ErrorPlace,
) => CoreError<ErrorCode> & ErrorPlace = CoreError;
export type RulesError = CoreError<ErrorCode> & ErrorPlace & Fault;

/**
 * Whether a caught value is a `RulesError`, from any copy of any `@games` library.
 * @example
 * isRulesError(new Error('something else')); // => false
 */
export const isRulesError = isCoreError as (value: unknown) => value is RulesError;
