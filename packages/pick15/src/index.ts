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
export { type Board, checkWin, type WinCheck } from './check-win';
export { type ErrorCode, type ErrorPlace, type Fault, isRulesError, RulesError } from './errors';
export { fromPosition } from './from-position';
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
export { judge, judgeBoard, type Verdict, winningTriple } from './judge';
export { formatMove, parseMove } from './notation';
export type { Player } from './players';
export { type Cell, type Claim, type Move, VARIANTS, type Variant } from './position';
export type { Marks, Tiles } from './read-board';
export { render, renderBoard } from './render';
export { type SeriesOptions, type SeriesStatus, seriesStatus } from './series';
export { type Line, MAGIC_SQUARE, type Triple } from './square';
