import {
  type CommonFault,
  RulesError as CoreError,
  isRulesError as isCoreError,
  type Refusal,
} from '@games/core';
import type { InputFault } from './input/refusals';
import type { LaneFault } from './lane/refusals';
import type { SeasonFault } from './league/season/refusals';
import type { NotationFault } from './notation/refusals';

/**
 * Every sentence that this library can refuse with: its code, and in `details` its stable `reason` and its
 * facts. Later releases may add reasons.
 */
export type Fault = CommonFault | InputFault | NotationFault | LaneFault | SeasonFault;

/** Why something was refused. Later releases may add codes. */
export type ErrorCode = Fault['code'];

/** Where the fault lies, as far as that applies. */
export interface ErrorPlace {
  /** Frames and balls count from 1. */
  readonly frame?: number;
  readonly ball?: number;
  /** From `parse`: the index in the text. */
  readonly offset?: number;
  /** From `stats` and `standings`: the game in the list, from 1. */
  readonly game?: number;
  /** From `standings`: the night from 1, and the team's name. */
  readonly night?: number;
  readonly team?: string;
  /** From a lane's game and from `standings`: the bowler's name. */
  readonly bowler?: string;
}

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

/** All that a `RulesError` says, as plain JSON. */
export type Problem = Refusal<ErrorCode> & ErrorPlace & Fault;
