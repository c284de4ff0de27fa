import {
  type ByPlayer,
  checkKnown,
  type Fields,
  formatResignation,
  isFields,
  isResignation,
  isWhole,
  MOVE_FIELDS,
  parseResignation,
  type Resignation,
  readTyped,
  show,
} from '@games/core';
import { type CountRoll, type GivenRoll, type LeaveRoll, ROLL_FIELDS } from '../input/roll';
import { refuseGameOver } from '../input/rolls';
import { readMark } from '../notation/marks';
import { respell } from '../notation/spelling';
import { fouled, type Roll } from '../rules/ball';
import type { Turn } from '../rules/turn';
import type { Edit } from './edits';
import { refuseMove } from './refusals';
import { type Game, laneOf } from './rulebook';
import { bowlerUp, namesOf } from './turns';

/** One ball, for `play`. As an object it may name its `player`. */
export type Move = GivenRoll | ((CountRoll | LeaveRoll) & ByPlayer);

// Five-pin's rack.
const MAX_COUNT = 15;

function countText(count: unknown): string {
  return isWhole(count, 0, MAX_COUNT) ? `${count}` : refuseMove('not-a-move', { given: count });
}

function listText(list: unknown, write: (item: unknown) => string): string {
  return Array.isArray(list)
    ? Array.from(list, write).join(' ') || '-'
    : refuseMove('not-a-move', { given: list });
}

function isSet(flag: unknown): boolean {
  return typeof (flag ?? false) === 'boolean' ? flag === true : refuseMove('not-a-move', { given: flag });
}

function rollText(roll: unknown): string {
  if (!isFields(roll)) return roll === 'F' ? roll : countText(roll);
  checkKnown(roll, [...ROLL_FIELDS, ...MOVE_FIELDS]);
  const { pins, split, standing, foul } = roll;
  const fair = standing
    ? `leave ${listText(standing, countText)}`
    : (isSet(split) ? 'S' : '') + countText(pins);
  return isSet(foul) ? `${fair}F` : fair;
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
    case 'rolls':
      return `${seat} rolls: ${listText(rolls, rollText)}`;
    default:
      return refuseMove('not-a-move', { given: edit });
  }
}

/**
 * A ball, a resignation or an edit as short text. A ball is its count, since a mark depends on the balls before it.
 * @example
 * [10, { pins: 8, split: true }, { standing: [7, 10] }].map(formatMove); // => ['10', 'S8', 'leave 7 10']
 */
export function formatMove(move: Move | Resignation | Edit): string {
  if (isResignation(move)) return formatResignation(move);
  return isFields(move) && 'edit' in move ? editText(move) : rollText(move);
}

/** Such as LEAVE 7 10 or LEAVE 7-10. LEAVE - is none. */
const LEAVE = /^LEAVE +(\d+([ -]+\d+)*|-)$/;

function readFair(text: string, turn: Turn): Roll {
  if (!LEAVE.test(text)) return readMark(text, turn);
  return { standing: Array.from(text.match(/\d+/g) ?? [], Number) };
}

/**
 * The move that `formatMove` wrote, or that someone typed as a count or a mark for the bowler who is up.
 * Whether it is legal is for `play` to say.
 * @example
 * parseMove('/', play(newGame(), 7)); // => 3
 * parseMove('leave 7-10', newGame()); // => { standing: [7, 10] }
 */
export function parseMove(text: string, game: Game): Roll | Resignation {
  const lane = laneOf(game);
  const resignation = parseResignation(readTyped(text), namesOf(lane));
  if (resignation) return resignation;
  const { line } = bowlerUp(lane) ?? refuseGameOver();
  const typed = respell(text.trim());
  const fair = typed.replace(/(?<=\d|-)F$/, '');
  const roll = readFair(fair, line);
  return fair === typed ? roll : fouled(roll);
}
