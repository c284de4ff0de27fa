import { readTyped, replayOf, show } from '@games/core';
import { fail } from './errors';
import { type Game, RULEBOOK } from './game';
import { type Move, readMove } from './position';

/**
 * A move as short text: the number, `@` and the cell.
 * @example
 * formatMove({ cell: 4, number: 5 }); // => '5@4'
 */
export function formatMove(move: Move | number): string {
  const { cell, number } = readMove('classic', move);
  return `${number}@${cell}`;
}

/**
 * The move in a text: `5@4`, or in `classic` a tile's number alone. Whether it is legal is for `play` to say.
 * @example
 * parseMove('7', newGame()); // => { cell: 1, number: 7 }
 */
export function parseMove(text: string, game: Game): Move {
  const { variant } = replayOf(RULEBOOK, game).options;
  const [, number, cell] = readTyped(text).match(/^(\d+)(?:\s*@\s*(\d+))?$/) ?? [];
  if (cell) return readMove(variant, { cell: Number(cell), number: Number(number) });
  const given = show(text);
  if (variant !== 'classic') {
    fail('bad-move', `${given} is not a number and a cell, such as 5@4`, {
      details: { reason: 'unreadable-move', given },
    });
  }
  if (!number) {
    fail('bad-move', `${given} is not a tile's number`, { details: { reason: 'unreadable-tile', given } });
  }
  return readMove(variant, Number(number));
}
