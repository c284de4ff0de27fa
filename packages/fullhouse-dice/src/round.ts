import { type Fields, isWhole, show } from '@games/core';
import type { Roll } from './dice';
import { fail } from './errors';
import { isFace } from './line';

/**
 * A cell of the grid; rows and columns count from 0.
 * @example
 * const corner: Cell = { row: 0, column: 0 };
 */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/**
 * Writes die 0 or die 1 of the round into a cell.
 * @example
 * const move: Placement = { type: 'place', die: 0, row: 2, column: 4 };
 */
export interface Placement extends Cell {
  readonly type: 'place';
  readonly die: number;
}

/**
 * A roll, a placement, or a pass that gives up the round's unused dice.
 * @example
 * const move: Move = { type: 'pass' };
 */
export type Move = Roll | Placement | { readonly type: 'pass' };

/**
 * What the game waits for.
 * @example
 * const phase: Phase = status(newGame()).phase;
 */
export type Phase = 'roll' | 'place' | 'over';

export interface Position {
  readonly grid: (number | null)[][];
  readonly rounds: number;
  finished: number;
  /** The open round's roll, and its first placement. */
  dice?: Roll['dice'] | undefined;
  placed?: Placement | undefined;
}

export function emptyPosition(size: number): Position {
  const grid = Array.from({ length: size }, () => Array(size).fill(null));
  return { grid, rounds: Math.ceil(size ** 2 / 2), finished: 0 };
}

export function phaseOf({ dice, finished, rounds }: Position): Phase {
  return dice ? 'place' : finished < rounds ? 'roll' : 'over';
}

/** The two dice of a round may not share a row or a column. */
export function areApart(first: Cell, second: Cell): boolean {
  return first.row !== second.row && first.column !== second.column;
}

function isBlocked({ placed }: Position, cell: Cell): boolean {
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

export function copyOf(move: Move): Move {
  return move.type === 'roll' ? { ...move, dice: [...move.dice] } : { ...move };
}

function apply(position: Position, move: Move): void {
  if (move.type === 'roll') {
    // A cell is always left: the earlier rounds have fewer dice than the grid has cells.
    position.dice = move.dice;
    return;
  }
  if (move.type === 'place') {
    (position.grid[move.row] as unknown[])[move.column] = (position.dice as Roll['dice'])[move.die];
    if (!position.placed) {
      position.placed = move;
      if (openCells(position).length) return;
    }
  }
  position.finished++;
  position.dice = position.placed = undefined;
}

function checkRoll({ dice }: Fields): Roll {
  if (!Array.isArray(dice) || dice.length !== 2 || !isFace(dice[0]) || !isFace(dice[1])) {
    fail('bad-die', 'A roll is two dice, each from 1 to 6');
  }
  return { type: 'roll', dice: [dice[0], dice[1]] };
}

function checkPlacement(position: Position, move: Fields): Placement {
  const last = position.grid.length - 1;
  const [die, row, column] = (['die', 'row', 'column'] as const).map((field) => {
    const [value, most] = [move[field], field === 'die' ? 1 : last];
    if (!isWhole(value, 0, most)) fail('bad-move', `The ${field} must be 0 to ${most}, not ${show(value)}`);
    // -0 would not survive JSON.
    return value + 0;
  }) as [number, number, number];
  const cell = { row, column };
  const where = `Row ${row + 1}, column ${column + 1}`;
  if (die === position.placed?.die) fail('die-used', 'That die is already placed');
  if (position.grid[row]?.[column]) fail('cell-taken', `${where} is already filled`, cell);
  if (isBlocked(position, cell))
    fail('cell-blocked', `${where} is in line with this round's other die`, cell);
  return { type: 'place', die, row, column };
}

function checkMove(position: Position, move: Fields): Move {
  const phase = phaseOf(position);
  if (phase === 'over') fail('game-over', 'The game is over');
  const type = move?.type;
  if (type !== 'roll' && type !== 'place' && type !== 'pass') {
    fail('bad-move', `A move's type must be roll, place or pass, not ${show(type)}`);
  }
  if ((type === 'roll') !== (phase === 'roll')) {
    fail(
      'wrong-phase',
      `Round ${position.finished + 1}: ${phase === 'roll' ? 'roll the dice' : 'place the dice or pass'} first`,
    );
  }
  return type === 'roll' ? checkRoll(move) : type === 'place' ? checkPlacement(position, move) : { type };
}

export function advance(position: Position, move: unknown): Move {
  const checked = checkMove(position, move as Fields);
  apply(position, checked);
  return checked;
}
