import { type Fields, isFields, isWhole, show } from '@games/core';
import { couldSplit, fullRack, type Leave, leavesFrom, readLeave, worthOf } from './pins';
import { checkNotOver, moveOn, refuse, type Turn } from './turn';

/**
 * One ball: a count, `'F'` for a foul, a count marked as a split, or the pins it left standing, from
 * which the count and any split are worked out.
 * @example
 * const rolls: Roll[] = [10, 'F', 9, { pins: 8, split: true }, 1, { standing: [7, 10] }];
 */
export type Roll =
  | number
  | 'F'
  | { readonly pins: number; readonly split?: boolean }
  | { readonly standing: readonly number[] };

/** A roll in its place in a game. */
export interface Ball {
  /** The roll as it is kept: its known fields, and an object only if it says more than a count. */
  readonly roll: Roll;
  readonly frame: number;
  readonly attempt: number;
  /** What it counts, and what it left standing. */
  readonly pins: number;
  readonly left: number;
  readonly leave: Leave | undefined;
}

function checkCount(turn: Turn, pins: unknown): number {
  const { style, standing } = turn;
  if (!isWhole(pins, 0, Infinity))
    refuse(turn, 'bad-roll', `a ball must be a count of pins, not ${show(pins)}`);
  if (pins > standing) {
    const what = style.worths ? 'points are' : standing === 1 ? 'pin is' : 'pins are';
    refuse(turn, 'too-many-pins', `only ${standing} ${what} standing, not ${pins}`);
  }
  // -0 would not survive JSON.
  return pins + 0;
}

/** Where pins differ in worth, a count must be one that the standing pins can give. */
function checkWorth(turn: Turn, pins: number): void {
  const { style, standing, leaves } = turn;
  turn.leaves = (leaves ?? [fullRack(style)])
    .flatMap(leavesFrom)
    .filter((leave) => worthOf(leave, style) === standing - pins);
  if (!turn.leaves.length) refuse(turn, 'impossible-pins', `the standing pins cannot give ${pins}`);
}

function deliver(turn: Turn, roll: Roll, count: number, leave?: Leave): Ball {
  const { style, frame, attempt, standing } = turn;
  if (leave) turn.leaves = [leave];
  else if (style.worths) checkWorth(turn, count);
  const pins = attempt === 1 && count >= style.strike ? style.rack : count;
  const left = standing - pins;
  moveOn(turn, left);
  return { roll, frame, attempt, pins, left, leave };
}

function deliverLeave(turn: Turn, roll: Fields): Ball {
  const { style, standing, leaves } = turn;
  const leave =
    readLeave(roll.standing, style) ?? refuse(turn, 'bad-roll', 'standing must be a list of pins, each once');
  const pins = standing - worthOf(leave, style);
  if (pins < 0 || (leaves && !leaves.some((before) => leave.every((pin) => before.includes(pin))))) {
    refuse(turn, 'impossible-pins', 'fallen pins cannot be standing');
  }
  if (roll.split !== undefined || (roll.pins ?? pins) !== pins) {
    refuse(turn, 'bad-roll', 'standing must be given alone');
  }
  return deliver(turn, { standing: leave }, pins, leave);
}

/** Checks a roll and moves the turn on past it. */
export function bowl(turn: Turn, roll: unknown): Ball {
  checkNotOver(turn);
  if (roll === 'F') {
    if (turn.style.balls > 2) refuse(turn, 'foul-unsupported', 'this variant cannot score a foul');
    return deliver(turn, roll, 0);
  }
  const detailed = isFields(roll);
  if (detailed && roll.standing !== undefined) return deliverLeave(turn, roll);
  const pins = checkCount(turn, detailed ? roll.pins : roll);
  const split = detailed && roll.split;
  if (!split) return deliver(turn, pins, pins);
  if (split !== true || turn.attempt > 1 || !couldSplit(pins, turn.style)) {
    refuse(turn, 'impossible-pins', 'this ball cannot be a split');
  }
  return deliver(turn, { pins, split }, pins);
}
