export type { Actor, Refusal, Rules, Seat } from '@games/core';
export type { Roll } from './ball';
export { addPlayer, removePlayer, renamePlayer, setFrame } from './edits';
export { type ErrorCode, type ErrorPlace, isRulesError, RulesError } from './errors';
export { format } from './format';
export {
  actors,
  type Game,
  legalMoves,
  moveError,
  newGame,
  type Options,
  play,
  restore,
  type Status,
  seats,
  status,
  undo,
} from './game';
export { average, type HandicapOptions, handicap, withHandicap } from './league';
export type { Rolls } from './line';
export type { WriteOptions } from './marks';
export { legalRolls, standingPins } from './next-ball';
export { parse, parseFrames, parseRoll } from './parse';
export { finalScore, score } from './score';
export { type Frame, type Scorecard, scorecard } from './scorecard';
export { type NamedRolls, renderSheet } from './sheet';
export { isSplit } from './splits';
export { type Stats, stats } from './stats';
export { type ScoreOptions, VARIANTS, type Variant } from './variants';
