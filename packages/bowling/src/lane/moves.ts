import { type Fields, isFields, isWhole, readTyped, show } from '@games/core';
import { fail } from '../errors';
import { readMark } from '../notation/marks';
import { respell } from '../notation/spelling';
import { fouled, type Roll } from '../rules/roll';
import { checkNotOver, type Turn } from '../rules/turn';
import type { Edit } from './edits';
import { laneOf } from './game';
import { bowlerUp } from './order';
import type { Game } from './save';

/** What `play` takes: one ball. */
export type Move = Roll;

// Five-pin's rack.
const MAX_COUNT = 15;

function refuseMove(move: unknown): never {
  const given = show(move);
  fail('bad-move', `A move is a roll or an edit, not ${given}`, { details: { reason: 'not-a-move', given } });
}

function countText(count: unknown): string {
  return isWhole(count, 0, MAX_COUNT) ? `${count}` : refuseMove(count);
}

function listText(list: unknown, write: (item: unknown) => string): string {
  return Array.isArray(list) ? Array.from(list, write).join(' ') || '-' : refuseMove(list);
}

function rollText(roll: unknown): string {
  if (!isFields(roll)) return roll === 'F' ? roll : countText(roll);
  const { pins, split, standing, foul } = roll;
  const fair = standing ? `leave ${listText(standing, countText)}` : (split ? 'S' : '') + countText(pins);
  return foul ? `${fair}F` : fair;
}

function editText({ edit, player, name, frame, rolls, handicap }: Fields): string {
  const seat = `seat ${show(player)}`;
  switch (edit) {
    case 'add':
      return `add ${show(name)}`;
    case 'remove':
      return `remove ${seat}`;
    case 'rename':
      return `${seat} is ${show(name)}`;
    case 'handicap':
      return `${seat} handicap ${show(handicap)}`;
    case 'frame':
      return `${seat} frame ${show(frame)}: ${listText(rolls, rollText)}`;
    default:
      return refuseMove(edit);
  }
}

/**
 * A ball or an edit as short text. A ball is its count, since a mark depends on the balls before it.
 * @example
 * [10, { pins: 8, split: true }, { standing: [7, 10] }].map(formatMove); // => ['10', 'S8', 'leave 7 10']
 */
export function formatMove(move: Move | Edit): string {
  return isFields(move) && 'edit' in move ? editText(move) : rollText(move);
}

function readFair(text: string, turn: Turn): Roll {
  if (!/^LEAVE(( +\d+)+| -)$/.test(text)) return readMark(text, turn);
  return { standing: Array.from(text.match(/\d+/g) ?? [], Number) };
}

/**
 * The ball that `formatMove` wrote, or that someone typed as a count or a mark for the bowler who is up.
 * Whether it is legal is for `play` to say.
 * @example
 * parseMove('/', play(newGame(), 7)); // => 3
 */
export function parseMove(text: string, game: Game): Move {
  const { line } = bowlerUp(laneOf(game));
  const typed = respell(readTyped(text));
  checkNotOver(line);
  const fair = typed.replace(/(?<=\d|-)F$/, '');
  const roll = readFair(fair, line);
  return fair === typed ? roll : fouled(roll as Exclude<Roll, 'F'>);
}
