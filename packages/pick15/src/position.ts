import { type Fields, isFields, isWhole, show } from '@games/core';
import { type DigitSet, has, lowest, minus, NO_DIGITS, plus, setOf, without } from './digit-set';
import { fail } from './errors';
import { checkNumber } from './judge';
import { PLAYERS, type Player, playerAfter } from './players';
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
export interface Move {
  readonly cell: number;
  readonly number: number;
}

export interface Position {
  readonly variant: Variant;
  readonly first: Player;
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

export function emptyPosition(variant: Variant, first: Player): Position {
  const board = emptyBoard();
  const boards = [board, variant === 'classic' ? emptyBoard() : board] as const;
  return { variant, first, turn: 0, takenCells: NO_DIGITS, usedNumbers: NO_DIGITS, boards, won: false };
}

export function isOver({ won, turn }: Position): boolean {
  return won || turn === 9;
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

/** A cell and a number, whatever the position. In `classic` a tile's number stands for both. */
export function readMove(variant: Variant, move: unknown): Move {
  const isTile = variant === 'classic' && typeof move === 'number';
  const fields = isTile ? { cell: TILES.indexOf(move), number: move } : move;
  if (!isFields(fields)) {
    const given = show(move);
    fail('bad-move', `A move is a cell and a number, not ${given}`, {
      details: { reason: 'not-a-move', given },
    });
  }
  const { cell, number } = fields;
  checkNumber(number);
  if (cell === undefined) fail('bad-move', 'A cell is missing', { details: { reason: 'no-cell' } });
  if (!isWhole(cell, 0, 8)) {
    const given = show(cell);
    fail('bad-move', `Cells run from 0 to 8, not ${given}`, { details: { reason: 'not-a-cell', given } });
  }
  // -0 would not survive JSON.
  return { cell: cell + 0, number };
}

/** A move need not name its player, but it is never given to another. */
function checkPlayer({ turn, first }: Position, player: unknown): void {
  const toMove = playerAfter(turn, first);
  if (player === undefined || player === toMove || player === PLAYERS.indexOf(toMove)) return;
  const given = show(player);
  fail('wrong-player', `The player to move is ${toMove}, not ${given}`, {
    details: { reason: 'out-of-turn', toMove, given },
  });
}

function checkAllowed({ variant, turn }: Position, { cell, number }: Move): void {
  if (has(allowedNumbers(variant, turn, cell), number)) return;
  if (variant === 'classic') {
    const tile = TILES[cell] as number;
    fail('wrong-number', `Cell ${cell} holds the ${tile}, not ${number}`, {
      cell,
      details: { reason: 'other-tile', tile, number },
    });
  }
  const parity = turn % 2 ? 'even' : 'odd';
  fail('wrong-number', `This turn takes an ${parity} number, not ${number}`, {
    cell,
    details: { reason: `${parity}-needed`, number },
  });
}

function checkFree({ variant, takenCells, usedNumbers }: Position, { cell, number }: Move): void {
  if (has(takenCells, cell)) {
    const classic = variant === 'classic';
    fail('cell-taken', `${classic ? `The ${number}` : `Cell ${cell}`} is already taken`, {
      cell,
      details: classic ? { reason: 'tile-taken', number } : { reason: 'cell-taken' },
    });
  }
  if (has(usedNumbers, number)) {
    fail('number-used', `The ${number} is already on the board`, {
      cell,
      details: { reason: 'number-used', number },
    });
  }
}

function checkMove(position: Position, given: unknown): Move {
  if (isOver(position)) fail('game-over', 'The game is over', { details: { reason: 'game-over' } });
  const move = readMove(position.variant, given);
  checkPlayer(position, (given as Fields).player);
  checkAllowed(position, move);
  checkFree(position, move);
  return move;
}

export function advance(position: Position, move: unknown): Move {
  const checked = checkMove(position, move);
  const { cell, number } = checked;
  position.boards[position.turn++ % 2 ? 1 : 0][cell] = number;
  position.takenCells = plus(position.takenCells, cell);
  position.usedNumbers = plus(position.usedNumbers, number);
  position.won = completesLine(lastBoard(position), cell);
  return checked;
}
