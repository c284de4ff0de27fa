export { type Actor, type Random, type Refusal, type Rules, type Seat, seededRandom } from '@games/core';
export { type Roll, rollDice, seededRoll } from './dice';
export { type ErrorCode, type ErrorPlace, isRulesError, RulesError } from './errors';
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
export { explainGrid, type Grid, type GridScore, renderGrid, scoreGrid } from './grid';
export { type Explanation, explainLine, type Line, scoreLine } from './line';
export { type Combination, POINTS } from './points';
export type { Cell, Move, Phase, Placement } from './round';
