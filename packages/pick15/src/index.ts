export { type Actor, type Random, type Refusal, type Rules, type Seat, seededRandom } from '@games/core';
export { type ErrorCode, type ErrorPlace, isRulesError, RulesError } from './errors';
export {
  actors,
  type Cell,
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
export { judge, judgeBoard, type Verdict, winningTriple } from './judge';
export type { Player } from './players';
export { type Move, VARIANTS, type Variant } from './position';
export { type SeriesOptions, type SeriesStatus, seriesStatus } from './series';
export { type Line, MAGIC_SQUARE, type Triple } from './square';
