import {
  formatResignation,
  isResignation,
  parseResignation,
  type Resignation,
  readTyped,
  replayOf,
} from '@games/core';
import { type Game, RULEBOOK } from './game';
import { PLAYERS, readPlayer } from './players';
import type { Claim, Move } from './position';
import { readCell, readMove, readNumber } from './read-move';
import { refusePlay } from './sentences';
import { claimOf } from './square';

/**
 * A move as short text: the number, `@` and the cell. A resignation is `resign`, with its player if it has one.
 * @example
 * formatMove({ cell: 4, number: 5 }); // => '5@4'
 */
export function formatMove(move: Move | Claim | number | Resignation): string {
  const player = (move as Move | undefined)?.player;
  if (player !== undefined) readPlayer(player);
  if (isResignation(move)) return formatResignation(move);
  const { cell, number } = readMove(move, true);
  return `${number}@${cell}`;
}

/**
 * The move in a text: `5@4`, `resign`, or in `classic` a tile's number alone.
 * Whether it is legal is for `play` to say.
 * @example
 * parseMove('7', newGame()); // => { cell: 1, number: 7 }
 */
export function parseMove(text: string, game: Game): Move | Resignation {
  const { variant } = replayOf(RULEBOOK, game).options;
  const typed = readTyped(text);
  const resignation = parseResignation(typed, PLAYERS);
  if (resignation) return resignation;
  const [, number, cell] = typed.match(/^(\d+)(?:\s*@\s*(\d+))?$/) ?? [];
  if (cell) return { cell: readCell(Number(cell)), number: readNumber(Number(number)) };
  if (variant !== 'classic') refusePlay('unreadable-move', { given: text });
  return number ? claimOf(readNumber(Number(number))) : refusePlay('unreadable-tile', { given: text });
}
