export type { Actor, Details, HistoryEntry, Library, Path, Refusal, Resignation, Seat } from '@games/core';
export { type BallChange, checkSheet, setBall, type VariantSheet } from './card/editing';
export { type Needed, neededFor } from './card/needed';
export { legalRolls, type NextBallOptions, standingPins } from './card/next-ball';
export { type Rotation, type RotationOptions, rotation } from './card/rotation';
export { finalScore, score } from './card/score';
export { type Frame, type Scorecard, scorecard } from './card/scorecard';
export {
  type ErrorCode,
  type ErrorPlace,
  type Fault,
  isRulesError,
  type Problem,
  RulesError,
} from './errors';
export { average, type HandicapOptions, handicap, withHandicap } from './figures/averages';
export { isSplit, type Rack, racks } from './figures/racks';
export { type Stats, type StatsOptions, stats } from './figures/stats';
export type { LeaveTally, Tallies, Tally } from './figures/tallies';
export type { Bowled, GapOptions, ScoreOptions } from './input/bowled';
export type { Box } from './input/box';
export type { FinalScore } from './input/game';
export type { CountRoll, GivenRoll, LeaveRoll } from './input/roll';
export type { Rolls } from './input/rolls';
export { addPlayer, removePlayer, renamePlayer, setFrame, setHandicap, setRolls } from './lane/corrections';
export type { Edit } from './lane/edits';
export {
  actors,
  legalMoves,
  moveError,
  newGame,
  play,
  playFor,
  restore,
  seatUp,
  withoutSecrets,
} from './lane/game';
export { history, rewind, undo } from './lane/history';
export { formatMove, type Move, parseMove } from './lane/move-text';
export { type Aim, type Outlook, outlook } from './lane/outlook';
export { type NamedRolls, render, renderSheet } from './lane/render';
export type { Game, Options } from './lane/rulebook';
export { type LaneBowler, type Status, seats, status, winners } from './lane/status';
export { format } from './notation/format';
export type { WriteOptions } from './notation/marks';
export { type FrameOptions, type ParseOptions, parse, parseFrames, parseRoll } from './notation/parse';
export type { Ten } from './notation/ten';
export type { Roll } from './rules/ball';
export type { Result } from './rules/frame';
export { VARIANTS, type Variant } from './rules/variants';
