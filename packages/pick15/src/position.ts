import { type Fields, isFields, isWhole, show } from '@games/core';
import { type DigitSet, has, NO_DIGITS, plus } from './digit-set';
import { fail } from './errors';
import { checkNumber } from './judge';
import { hasWinningLine, NUMBERS, type Numbers, TILES } from './square';

/**
 * The variants; the first is the default.
 * @example
 * VARIANTS; // => ['classic', 'numerical', 'free']
 */
export const VARIANTS = /* @__PURE__ */ Object.freeze(['classic', 'numerical', 'free'] as const);

/**
 * `classic` claims tiles of the magic square. `numerical` (odd against even) and `free` write numbers.
 * @example
 * const variant: Variant = 'numerical';
 */
export type Variant = (typeof VARIANTS)[number];

/**
 * A number from 1 to 9 in a cell from 0 to 8, counted row by row.
 * @example
 * const centre: Move = { cell: 4, number: 5 };
 */
export interface Move {
  readonly cell: number;
  readonly number: number;
}

export interface Position {
  readonly variant: Variant;
  turn: number;
  takenCells: DigitSet;
  usedNumbers: DigitSet;
  /** The numbers that count towards a win, for the starter and for the other. Only `classic` keeps them apart. */
  readonly boards: readonly [(number | null)[], (number | null)[]];
  won: boolean;
}

function emptyBoard(): (number | null)[] {
  return TILES.map(() => null);
}

export function emptyPosition(variant: Variant): Position {
  const board = emptyBoard();
  const boards = [board, variant === 'classic' ? emptyBoard() : board] as const;
  return { variant, turn: 0, takenCells: NO_DIGITS, usedNumbers: NO_DIGITS, boards, won: false };
}

export function isOver({ won, turn }: Position): boolean {
  return won || turn === 9;
}

/** The numbers that count for whoever moved last. */
export function lastBoard({ boards, turn }: Position): Numbers {
  return boards[turn % 2 ? 0 : 1];
}

/** Whether the variant lets this turn's player put that number in that cell, both being free. */
export function allows(variant: Variant, turn: number, cell: number, number: number): boolean {
  if (variant === 'classic') return TILES[cell] === number;
  return variant === 'free' || number % 2 !== turn % 2;
}

export function movesAt(position: Position): Move[] {
  const { variant, turn, takenCells, usedNumbers } = position;
  const moves: Move[] = [];
  if (isOver(position)) return moves;
  for (let cell = 0; cell < TILES.length; cell++) {
    if (has(takenCells, cell)) continue;
    for (const number of NUMBERS) {
      if (!has(usedNumbers, number) && allows(variant, turn, cell, number)) moves.push({ cell, number });
    }
  }
  return moves;
}

function readMove(variant: Variant, move: unknown): Fields {
  if (isFields(move)) return move;
  if (variant !== 'classic' || typeof move !== 'number') {
    fail('bad-move', `A move is a cell and a number, not ${show(move)}`);
  }
  return { cell: TILES.indexOf(move), number: move };
}

function checkMove(position: Position, move: unknown): Move {
  const { variant, turn } = position;
  if (isOver(position)) fail('game-over', 'The game is over');
  const { cell, number } = readMove(variant, move);
  checkNumber(number);
  if (!isWhole(cell, 0, 8)) fail('bad-move', `Cells run from 0 to 8, not ${show(cell)}`);
  const classic = variant === 'classic';
  if (!allows(variant, turn, cell, number)) {
    const rule = classic
      ? `Cell ${cell} holds the ${TILES[cell]}`
      : `This turn takes an ${turn % 2 ? 'even' : 'odd'} number`;
    fail('wrong-number', `${rule}, not ${number}`, { cell });
  }
  if (has(position.takenCells, cell)) {
    fail('cell-taken', `${classic ? `The ${number}` : `Cell ${cell}`} is already taken`, { cell });
  }
  if (has(position.usedNumbers, number))
    fail('number-used', `The ${number} is already on the board`, { cell });
  // -0 would not survive JSON.
  return { cell: cell + 0, number };
}

export function advance(position: Position, move: unknown): Move {
  const checked = checkMove(position, move);
  const { cell, number } = checked;
  position.boards[position.turn++ % 2 ? 1 : 0][cell] = number;
  position.takenCells = plus(position.takenCells, cell);
  position.usedNumbers = plus(position.usedNumbers, number);
  position.won = hasWinningLine(lastBoard(position));
  return checked;
}
