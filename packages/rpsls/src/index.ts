export {
  type Actor,
  type ByPlayer,
  type CommonStatus,
  type Details,
  type HistoryEntry,
  type Library,
  type Path,
  type Random,
  type Refusal,
  type Resignation,
  type Seat,
  seededRandom,
} from '@games/core';
export { beats, explain, outcome, scoreRound, WINS } from './beats';
export { defineWeapons, type WeaponSet } from './define-weapons';
export { type ErrorCode, type ErrorPlace, type Fault, isRulesError, RulesError } from './errors';
export {
  actors,
  type Game,
  legalMoves,
  moveError,
  newGame,
  play,
  playRound,
  restore,
  rewind,
  type Status,
  seats,
  status,
  undo,
  winners,
} from './game';
export type { Move, Resigned, Round } from './match';
export { EMOJI, formatMove, parseMove, parseWeapon } from './notation';
export type { Player } from './players';
export type { Options } from './read-options';
export { render } from './render';
export { choiceOf, history, type ShownMove, withoutSecrets } from './secrets';
export type { Outcome, RoundScore, Win } from './table';
export { VARIANTS, type Variant, WEAPONS, type Weapon } from './weapons';
