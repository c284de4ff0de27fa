// Whatever a caller passes as a move → a move that can be made.
import {
  checkKnown,
  type Fields,
  isFields,
  isResignation,
  isWhole,
  MOVE_FIELDS,
  type Path,
  type Resignation,
} from '@games/core';
import { has } from './digit-set';
import { type Player, readPlayer } from './players';
import { allowedNumbers, isOver, type Move, type Position, playerToMove } from './position';
import { refuseNumber, refusePlay } from './sentences';
import { claimOf, TILES } from './square';

const FIELDS = /* @__PURE__ */ ['cell', 'number'].concat(MOVE_FIELDS);

export function readNumber(given: unknown, ...path: Path): number {
  if (given === undefined) refuseNumber('no-number', {}, { path });
  return isWhole(given, 1, 9) ? given : refuseNumber('not-a-number', { given }, { path });
}

export function readCell(given: unknown, ...path: Path): number {
  if (given === undefined) refusePlay('no-cell', {}, { path });
  // -0 would not survive JSON.
  return isWhole(given, 0, 8) ? given + 0 : refusePlay('not-a-cell', { given }, { path });
}

/** A cell and a number, whatever the position. In `classic` a tile's number or its cell stands for both. */
export function readMove(given: unknown, isClassic: boolean): Move {
  if (isClassic && typeof given === 'number') return claimOf(readNumber(given));
  if (!isFields(given)) refusePlay('not-a-move', { given });
  checkKnown(given, FIELDS);
  if (isClassic && given.number === undefined) return claimOf(TILES[readCell(given.cell, 'cell')] as number);
  const number = readNumber(given.number, 'number');
  return { cell: readCell(given.cell, 'cell'), number };
}

function checkAllowed({ variant, turn }: Position, { cell, number }: Move): void {
  if (has(allowedNumbers(variant, turn, cell), number)) return;
  const place = { cell, path: ['number'] };
  if (variant !== 'classic') refusePlay(turn % 2 ? 'even-needed' : 'odd-needed', { number }, place);
  refusePlay('other-tile', { what: `Cell ${cell}`, tile: TILES[cell] as number, number }, place);
}

function checkFree(position: Position, { cell, number }: Move, given: unknown): void {
  if (has(position.takenCells, cell)) {
    const place = { cell, path: isFields(given) ? ['cell'] : [] };
    if (position.variant === 'classic') refusePlay('tile-taken', { number }, place);
    refusePlay('cell-taken', { what: `Cell ${cell}` }, place);
  }
  if (has(position.usedNumbers, number)) refusePlay('number-used', { number }, { cell, path: ['number'] });
}

/** The move as the log keeps it. It need not name its player, but it is never given to another. */
export function readLegalMove(position: Position, given: unknown): Move | Resignation<Player> {
  if (isOver(position)) refusePlay('game-over', {});
  const toMove = playerToMove(position);
  if (isResignation(given))
    return { player: given.player === undefined ? toMove : readPlayer(given.player), resign: true };
  const move = readMove(given, position.variant === 'classic');
  const { player } = given as Fields;
  if (player !== undefined && readPlayer(player) !== toMove)
    refusePlay('out-of-turn', { toMove, given: player }, { path: ['player'] });
  checkAllowed(position, move);
  checkFree(position, move, given);
  return move;
}
