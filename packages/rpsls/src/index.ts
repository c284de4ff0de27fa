export { type Actor, type Random, type Refusal, type Rules, type Seat, seededRandom } from '@games/core';
export { beats, explain, type Outcome, outcome, WINS, type Win } from './beats';
export { type ErrorCode, type ErrorPlace, isRulesError, RulesError } from './errors';
export {
  actors,
  type Game,
  legalMoves,
  moveError,
  newGame,
  type Options,
  play,
  playRound,
  restore,
  type Status,
  seats,
  status,
  undo,
} from './game';
export type { Move, Player, Round } from './match';
export { parseWeapon, VARIANTS, type Variant, WEAPONS, type Weapon } from './weapons';
