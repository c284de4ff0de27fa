// The rules of play. Every move that comes here is legal.
import type { ByPlayer, Resignation } from '@games/core';
import type { Roll } from './dice';

/** A cell of the grid; rows and columns count from 0. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** Writes die 0 or die 1 of the round into a cell. */
export interface Placement extends Cell, ByPlayer {
  readonly type: 'place';
  readonly die: number;
}

/** Gives up the round's unused dice. */
export interface Pass extends ByPlayer {
  readonly type: 'pass';
}

/** A roll, a placement or a pass. */
export type Move = Roll | Placement | Pass;

/** What the game waits for. */
export type Phase = 'roll' | 'place' | 'over';

export interface Position {
  readonly grid: (number | null)[][];
  readonly rounds: number;
  finished: number;
  resigned: boolean;
  /** The open round's roll, and its first placement. */
  dice?: Roll['dice'] | undefined;
  placed?: Placement | undefined;
}

export function emptyPosition(size: number): Position {
  const grid = Array.from({ length: size }, () => Array(size).fill(null));
  return { grid, rounds: Math.ceil(size ** 2 / 2), finished: 0, resigned: false };
}

export function phaseOf({ dice, finished, rounds, resigned }: Position): Phase {
  if (resigned) return 'over';
  return dice ? 'place' : finished < rounds ? 'roll' : 'over';
}

/** The two dice of a round may not share a row or a column. */
export function areApart(first: Cell, second: Cell): boolean {
  return first.row !== second.row && first.column !== second.column;
}

export function isBlocked({ placed }: Position, cell: Cell): boolean {
  return !!placed && !areApart(placed, cell);
}

function emptyCells({ grid }: Position): Cell[] {
  const cells: Cell[] = [];
  for (const [row, line] of grid.entries()) {
    for (const [column, face] of line.entries()) if (!face) cells.push({ row, column });
  }
  return cells;
}

export function openCells(position: Position): Cell[] {
  return emptyCells(position).filter((cell) => !isBlocked(position, cell));
}

export function blockedCells(position: Position): Cell[] {
  return emptyCells(position).filter((cell) => isBlocked(position, cell));
}

function endRound(position: Position): void {
  position.finished++;
  position.dice = position.placed = undefined;
}

function place(position: Position, move: Placement): void {
  (position.grid[move.row] as unknown[])[move.column] = (position.dice as Roll['dice'])[move.die];
  const isSecond = !!position.placed;
  position.placed = move;
  if (isSecond || !openCells(position).length) endRound(position);
}

function resign(position: Position): void {
  position.resigned = true;
  position.dice = position.placed = undefined;
}

export function makeMove(position: Position, move: Move | Resignation): void {
  if ('resign' in move) resign(position);
  else if (move.type === 'place') place(position, move);
  else if (move.type === 'pass') endRound(position);
  // A cell is always left for a roll: the earlier rounds have fewer dice than the grid has cells.
  else position.dice = move.dice;
}
