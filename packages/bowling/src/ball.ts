import { type Fields, isFields, isWhole, show } from '@games/core';
import { couldSplit, fullRack, isSplitLeave, type Leave, leavesFrom, readLeave, worthOf } from './pins';
import { checkNotOver, moveOn, refuse, type Turn } from './turn';

/**
 * One ball: a count, `'F'` for a foul, or an object that also says whether it left a split or which
 * pins it left standing. From `standing` alone the count and the split are worked out.
 * @example
 * const rolls: Roll[] = [10, 'F', 9, { pins: 8, split: true }, 1, { standing: [7, 10] }];
 */
export type Roll =
  | number
  | 'F'
  | { readonly pins: number; readonly split?: boolean; readonly standing?: readonly number[] }
  | { readonly pins?: number; readonly split?: boolean; readonly standing: readonly number[] };

/** A roll in its place in a game. */
export interface Ball {
  /** The roll as it is kept: its known fields, with what follows from them. */
  readonly roll: Roll;
  readonly frame: number;
  readonly attempt: number;
  /** What it counts, and what it left standing. */
  readonly pins: number;
  readonly left: number;
  readonly split: boolean;
  readonly leave: Leave | undefined;
}

function checkCount(turn: Turn, pins: unknown): number {
  const { style, standing } = turn;
  if (!isWhole(pins, 0, Infinity)) refuse(turn, 'bad-roll', `${show(pins)} is not a count of pins`);
  if (pins > standing) {
    const what = style.worths ? 'points are' : standing === 1 ? 'pin is' : 'pins are';
    refuse(turn, 'too-many-pins', `only ${standing} ${what} standing, not ${pins}`);
  }
  // -0 would not survive JSON.
  return pins + 0;
}

function checkLeave(turn: Turn, pins: unknown): Leave {
  const rack = fullRack(turn.style);
  const leave =
    readLeave(pins, rack) ?? refuse(turn, 'bad-roll', `list pins from 1 to ${rack.length}, each once`);
  const stood = turn.leaves?.some((before) => leave.every((pin) => before.includes(pin))) ?? true;
  if (!stood || worthOf(leave, turn.style) > turn.standing)
    refuse(turn, 'impossible-pins', 'a fallen pin cannot stand up again');
  return leave;
}

/** Where pins differ in worth, a count must be one that the standing pins can give. */
function narrowLeaves(turn: Turn, pins: number): void {
  const { style, standing, leaves } = turn;
  turn.leaves = (leaves ?? [fullRack(style)])
    .flatMap(leavesFrom)
    .filter((leave) => worthOf(leave, style) === standing - pins);
  if (!turn.leaves.length) refuse(turn, 'impossible-pins', `the standing pins cannot give ${pins}`);
}

function deliver(turn: Turn, roll: Roll, count: number, split: boolean, leave?: Leave): Ball {
  const { style, frame, attempt, standing } = turn;
  if (leave) turn.leaves = [leave];
  else if (style.worths) narrowLeaves(turn, count);
  const pins = attempt === 1 && count >= style.strike ? style.rack : count;
  moveOn(turn, standing - pins);
  return { roll, frame, attempt, pins, left: standing - pins, split, leave };
}

function deliverDetailed(turn: Turn, roll: Fields): Ball {
  const { style, attempt } = turn;
  const leave = roll.standing === undefined ? undefined : checkLeave(turn, roll.standing);
  const fallen = leave && turn.standing - worthOf(leave, style);
  const pins = checkCount(turn, roll.pins === undefined ? fallen : roll.pins);
  if (leave && pins !== fallen)
    refuse(turn, 'impossible-pins', `the pins left make it ${fallen}, not ${pins}`);
  const split =
    attempt === 1 && (leave ? isSplitLeave(leave, style) : !!roll.split && couldSplit(pins, style));
  if (roll.split !== undefined && roll.split !== split)
    refuse(turn, 'impossible-pins', `this is ${split ? '' : 'not '}a split`);
  const kept = split || leave ? { pins, ...(split && { split }), ...(leave && { standing: leave }) } : pins;
  return deliver(turn, kept, pins, split, leave);
}

/** Checks a roll and moves the turn on past it. */
export function bowl(turn: Turn, roll: unknown): Ball {
  checkNotOver(turn);
  if (isFields(roll)) return deliverDetailed(turn, roll);
  if (roll === 'F') {
    if (!turn.style.fouls) refuse(turn, 'foul-unsupported', 'fouls are not supported in three-ball games');
    return deliver(turn, roll, 0, false);
  }
  const pins = checkCount(turn, roll);
  return deliver(turn, pins, pins, false);
}
