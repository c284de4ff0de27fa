import {
  formatResignation,
  isResignation,
  parseResignation,
  type Resignation,
  readTyped,
  replayOf,
} from '@games/core';
import { isFace } from './dice';
import { type Game, RULEBOOK } from './game';
import { checkPlayer, PLAYER, readMove } from './read-move';
import type { Move, Position } from './round';
import { MAX_SIZE } from './score';
import { refusePlay } from './sentences';

/** The round's two dice by name, since a move does not know its die's face. */
const DICE = 'ab';

/**
 * A move as short text: `roll 3 5`, `pass`, `resign`, or die `a` or `b` at a row and column counted from 1.
 * @example
 * formatMove({ type: 'place', die: 1, row: 0, column: 4 }); // => 'b@r1c5'
 */
export function formatMove(move: Move | Resignation): string {
  if (isResignation(move)) {
    checkPlayer(move);
    // There is only one player to name.
    return formatResignation({ resign: true });
  }
  const read = readMove(move, MAX_SIZE);
  if (read.type === 'place') return `${DICE[read.die]}@r${read.row + 1}c${read.column + 1}`;
  return read.type === 'roll' ? `roll ${read.dice.join(' ')}` : 'pass';
}

function readFace(digit: string | undefined): number {
  const face = Number(digit);
  return isFace(face) ? face : refusePlay('not-a-roll', {});
}

function dieShowing({ dice, placed }: Position, face: number): number {
  const die = [0, 1].find((each) => each !== placed?.die && dice?.[each] === face);
  return die ?? refusePlay('no-such-die', { face });
}

/**
 * The move in a text, as `formatMove` writes it. A die may go by its face, and a cell by two numbers: `5 1 4`.
 * Whether the move is legal is for `play` to say.
 * @example
 * parseMove('5@r1c4', play(newGame(), parseMove('roll 3 5', newGame()))); // => { type: 'place', die: 1, row: 0, column: 3 }
 */
export function parseMove(text: string, game: Game): Move | Resignation {
  const {
    position,
    options: { size },
  } = replayOf(RULEBOOK, game);
  const typed = readTyped(text).replace(/[\s,@]+/g, ' ');
  const resignation = parseResignation(typed, [PLAYER]);
  if (resignation) return resignation;
  if (typed === 'pass') return { type: 'pass' };
  const roll = typed.match(/^roll (\d) ?(\d)$/);
  if (roll) return { type: 'roll', dice: [readFace(roll[1]), readFace(roll[2])] };
  const [, name, ...cell] = typed.match(/^([ab\d]) r?(\d) ?[ c](\d)$/) ?? [];
  const [row = 0, column = 0] = cell.map(Number);
  if (!name) refusePlay('unreadable-move', { given: text });
  if (!row || !column || Math.max(row, column) > size) refusePlay('off-grid', { given: text, size });
  const die = DICE.includes(name) ? DICE.indexOf(name) : dieShowing(position, Number(name));
  return { type: 'place', die, row: row - 1, column: column - 1 };
}
