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
export { type Dice, type Roll, rollDice, seededRoll } from './dice';
export { type ErrorCode, type ErrorPlace, type Fault, isRulesError, RulesError } from './errors';
export {
  actors,
  type Game,
  history,
  legalMoves,
  moveError,
  newGame,
  type Options,
  play,
  restore,
  rewind,
  type Status,
  seats,
  status,
  undo,
  winners,
  withoutSecrets,
} from './game';
export { formatMove, parseMove } from './notation';
export {
  type Combination,
  type CombinationId,
  type Explanation,
  type Grid,
  type GridScore,
  type Line,
  POINTS,
} from './points';
export { render, renderGrid } from './render';
export type { Cell, Move, Pass, Phase, Placement } from './round';
export { explainGrid, explainLine, scoreGrid, scoreLine } from './score';
