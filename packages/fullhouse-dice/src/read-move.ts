// Whatever a caller passes as a move → a move that can be made.
import {
  type ByPlayer,
  checkKnown,
  type Fields,
  isFields,
  isResignation,
  isWhole,
  MOVE_FIELDS,
  type Resignation,
  readSeat,
} from '@games/core';
import { isFace, type Roll } from './dice';
import { isBlocked, type Move, type Phase, type Placement, type Position, phaseOf } from './round';
import { refusePlay } from './sentences';

/** The name of the one seat. */
export const PLAYER = 'player';

const FIELDS = { roll: ['dice'], place: ['die', 'row', 'column'], pass: [] };

export function checkPlayer({ player }: ByPlayer): void {
  if (player !== undefined) readSeat(player, [PLAYER], 'bad-move');
}

function readType(move: unknown): Move['type'] {
  const type = (move as Fields | undefined)?.type;
  if (type === 'roll' || type === 'place' || type === 'pass') return type;
  refusePlay('not-a-move', { given: type ?? move }, { path: isFields(move) ? ['type'] : [] });
}

function readRoll({ dice }: Fields): Roll {
  if (!Array.isArray(dice) || dice.length !== 2) refusePlay('not-a-roll', {}, { path: ['dice'] });
  const bad = dice.findIndex((face) => !isFace(face));
  if (bad >= 0) refusePlay('not-a-roll', {}, { path: ['dice', bad] });
  return { type: 'roll', dice: [dice[0], dice[1]] };
}

function readIndex(move: Fields, field: 'die' | 'row' | 'column', most: number): number {
  const given = move[field];
  // -0 would not survive JSON.
  if (isWhole(given, 0, most)) return given + 0;
  if (given === undefined) refusePlay('missing-field', { field }, { path: [field] });
  refusePlay('out-of-range', { field, most, given }, { path: [field] });
}

/** A move that fits a grid of this size, whatever the position. */
export function readMove(move: unknown, size: number): Move {
  const type = readType(move);
  const fields = move as Fields;
  checkKnown(fields, ['type', ...FIELDS[type], ...MOVE_FIELDS]);
  // `actors` says that chance rolls the dice.
  if (type !== 'roll' || fields.player !== 'chance') checkPlayer(fields);
  if (type !== 'place') return type === 'roll' ? readRoll(fields) : { type };
  return {
    type,
    die: readIndex(fields, 'die', 1),
    row: readIndex(fields, 'row', size - 1),
    column: readIndex(fields, 'column', size - 1),
  };
}

export function checkPhase(phase: Phase, needed: Phase, round: number): void {
  if (phase === 'over') refusePlay('game-over', {});
  if (phase !== needed) refusePlay(`${phase}-first`, { round });
}

function checkPlacement(position: Position, { die, row, column }: Placement): void {
  const cell = { row, column };
  const what = `Row ${row + 1}, column ${column + 1}`;
  if (die === position.placed?.die) refusePlay('die-used', { die }, { path: ['die'] });
  if (position.grid[row]?.[column]) refusePlay('cell-taken', { what }, cell);
  if (isBlocked(position, cell)) refusePlay('cell-blocked', { what }, cell);
}

/** The move as the log keeps it. */
export function readLegalMove(position: Position, given: unknown): Move | Resignation {
  const phase = phaseOf(position);
  if (phase === 'over') refusePlay('game-over', {});
  if (isResignation(given)) {
    checkPlayer(given);
    return { player: PLAYER, resign: true };
  }
  checkPhase(phase, readType(given) === 'roll' ? 'roll' : 'place', position.finished + 1);
  const move = readMove(given, position.grid.length);
  if (move.type === 'place') checkPlacement(position, move);
  return move;
}
