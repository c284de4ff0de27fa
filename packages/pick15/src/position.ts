// The rules of play. Every move that comes here is legal.
import type { ByPlayer, Resignation } from '@games/core';
import { type DigitSet, has, lowest, minus, NO_DIGITS, plus, setOf, without } from './digit-set';
import { opponent, type Player, playerAfter } from './players';
import { completesLine, NUMBERS, type Numbers, TILES } from './square';

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['classic', 'numerical', 'free']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze(['classic', 'numerical', 'free'] as const);

/** `classic` claims tiles of the magic square. `numerical` (odd against even) and `free` write numbers. */
export type Variant = (typeof VARIANTS)[number];

/** A number from 1 to 9 in a cell from 0 to 8, counted row by row. */
export interface Move extends ByPlayer<Player> {
  readonly cell: number;
  readonly number: number;
}

/** In `classic` a cell alone is a move, since its tile is known. */
export interface Claim extends ByPlayer<Player> {
  readonly cell: number;
  readonly number?: undefined;
}

/** A cell of the board. In `classic` it shows its tile's number before anyone owns it. */
export interface Cell {
  number: number | null;
  owner: Player | null;
}

export interface Position {
  readonly variant: Variant;
  readonly first: Player;
  turn: number;
  takenCells: DigitSet;
  usedNumbers: DigitSet;
  /** The numbers that count towards a win, for the starter and for the other. Only `classic` keeps them apart. */
  readonly boards: readonly [(number | null)[], (number | null)[]];
  winner: Player | null;
  resigned: Player | null;
}

function emptyBoard(): (number | null)[] {
  return TILES.map(() => null);
}

export function emptyPosition(variant: Variant, first: Player): Position {
  const board = emptyBoard();
  const boards = [board, variant === 'classic' ? emptyBoard() : board] as const;
  return {
    variant,
    first,
    turn: 0,
    takenCells: NO_DIGITS,
    usedNumbers: NO_DIGITS,
    boards,
    winner: null,
    resigned: null,
  };
}

export function isOver({ winner, turn }: Position): boolean {
  return winner !== null || turn === 9;
}

export function playerToMove({ turn, first }: Position): Player {
  return playerAfter(turn, first);
}

/** The numbers that count for whoever moved last. */
export function lastBoard({ boards, turn }: Position): Numbers {
  return boards[turn % 2 ? 0 : 1];
}

const ANY = /* @__PURE__ */ setOf(NUMBERS);
const ODD = /* @__PURE__ */ setOf([1, 3, 5, 7, 9]);
const EVEN = /* @__PURE__ */ setOf([2, 4, 6, 8]);

/** The numbers that the variant lets this turn's player put in that cell, if they and it are free. */
export function allowedNumbers(variant: Variant, turn: number, cell: number): DigitSet {
  if (variant === 'classic') return plus(NO_DIGITS, TILES[cell] as number);
  if (variant === 'free') return ANY;
  return turn % 2 ? EVEN : ODD;
}

export function movesAt(position: Position): Move[] {
  const { variant, turn, takenCells, usedNumbers } = position;
  const moves: Move[] = [];
  if (isOver(position)) return moves;
  for (let cell = 0; cell < TILES.length; cell++) {
    if (has(takenCells, cell)) continue;
    let numbers = without(allowedNumbers(variant, turn, cell), usedNumbers);
    while (numbers !== NO_DIGITS) {
      const number = lowest(numbers);
      moves.push({ cell, number });
      numbers = minus(numbers, number);
    }
  }
  return moves;
}

function write(position: Position, { cell, number }: Move): void {
  const player = playerToMove(position);
  position.boards[position.turn++ % 2 ? 1 : 0][cell] = number;
  position.takenCells = plus(position.takenCells, cell);
  position.usedNumbers = plus(position.usedNumbers, number);
  if (completesLine(lastBoard(position), cell)) position.winner = player;
}

function resign(position: Position, player: Player): void {
  position.resigned = player;
  position.winner = opponent(player);
}

export function makeMove(position: Position, move: Move | Resignation<Player>): void {
  if ('resign' in move) resign(position, move.player as Player);
  else write(position, move);
}
