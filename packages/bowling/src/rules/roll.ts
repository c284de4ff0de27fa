import { type Fields, isFields, isWhole, show } from '@games/core';
import { pinSet } from './pin-set';
import { canFollow, type Leaves, readLeave } from './rack';
import { refuse, type Turn } from './turn';

/**
 * One ball: a count, `'F'` for a foul, a count marked as a split, or the pins it left standing, from
 * which the count and any split are worked out. A five-pin foul needs its pins, and `foul: true`.
 */
export type Roll =
  | number
  | 'F'
  | { readonly pins: number; readonly split?: boolean; readonly foul?: boolean }
  | { readonly standing: readonly number[]; readonly foul?: boolean };

/** A roll of any kind, once it is read. */
export interface Ball {
  /** As it is kept: its known fields, and an object only if it says more than a count. */
  readonly roll: Roll;
  /** Which ball this was at the rack. */
  readonly attempt: number;
  /** What it counts, and what the pins that it left are worth. */
  readonly count: number;
  readonly left: number;
  /** Which pins those are, if the roll says; and which they could be. */
  readonly leave: readonly number[] | undefined;
  readonly leaves: Leaves;
  readonly split: boolean;
  readonly foul: boolean;
}

function refuseCount(pins: unknown, turn: Turn): never {
  const { rules, standing } = turn;
  if (!isWhole(pins, 0, Infinity))
    refuse(turn, 'bad-roll', `a ball must be a count of pins, not ${show(pins)}`, {
      reason: 'not-a-roll',
      given: show(pins),
    });
  const are = standing === 1 ? ' is' : 's are';
  refuse(turn, 'too-many-pins', `only ${standing} ${rules.rack.unit}${are} standing, not ${pins}`, {
    reason: 'too-many-pins',
    standing,
    pins,
  });
}

/** The ball that knocks down this much. The other kinds of roll add what more they say to it. */
function readCount(given: unknown, turn: Turn): Ball {
  const { rules, attempt, standing } = turn;
  // -0 would not survive JSON.
  const pins = isWhole(given, 0, standing) ? given | 0 : refuseCount(given, turn);
  const leaves = rules.rack.leavesAfter(turn.leaves, standing - pins);
  if (leaves?.length === 0)
    refuse(turn, 'impossible-pins', `the standing pins cannot give ${pins}`, {
      reason: 'impossible-count',
      pins,
    });
  const count = pins >= rules.strikeFrom && attempt === 1 ? standing : pins;
  return {
    roll: pins,
    attempt,
    count,
    left: standing - count,
    leave: undefined,
    leaves,
    split: false,
    foul: false,
  };
}

/** Only the first ball at a rack leaves a split. */
export function canSplit(count: number, { rules, attempt }: Turn): boolean {
  return attempt === 1 && rules.rack.couldSplit(count);
}

function readPins({ pins, split }: Fields, turn: Turn): Ball {
  const ball = readCount(pins, turn);
  if (!split) return ball;
  if (split !== true || !canSplit(ball.count, turn))
    refuse(turn, 'impossible-pins', 'this ball cannot be a split', { reason: 'not-a-split' });
  return Object.assign(ball, { roll: { pins, split }, split });
}

function readStanding(roll: Fields, turn: Turn): Ball {
  const { rack } = turn.rules;
  const leave =
    readLeave(roll.standing, rack.pins) ??
    refuse(turn, 'bad-roll', 'standing must be a list of pins, each once', { reason: 'not-pins' });
  const pins = turn.standing - rack.worthOf(leave);
  if (pins < 0 || !canFollow(turn.leaves, pinSet(leave))) {
    refuse(turn, 'impossible-pins', 'fallen pins cannot be standing', { reason: 'fallen-pins' });
  }
  if (roll.split !== undefined || (roll.pins ?? pins) !== pins) {
    refuse(turn, 'bad-roll', 'standing must be given alone', { reason: 'standing-not-alone' });
  }
  const ball = readCount(pins, turn);
  const split = canSplit(ball.count, turn) && rack.isSplit(leave);
  return Object.assign(ball, { roll: { standing: leave }, leave, leaves: [pinSet(leave)], split });
}

/** The same roll, with a foul. */
export function fouled(roll: Exclude<Roll, 'F'>): Roll {
  return { ...(typeof roll === 'number' ? { pins: roll } : roll), foul: true };
}

/** `fair` is what the ball would have been without the foul, if the roll says. */
function readFoul(turn: Turn, fair?: Ball): Ball {
  const { pinsCount } =
    turn.rules.fouls ??
    refuse(turn, 'foul-unsupported', 'this variant cannot score a foul', { reason: 'no-fouls' });
  if (!pinsCount) return Object.assign(readCount(0, turn), { roll: 'F', foul: true });
  if (!fair)
    refuse(turn, 'foul-unsupported', "a foul's pins count here, so give them: 13F, or { pins, foul }", {
      reason: 'foul-needs-pins',
    });
  return Object.assign(fair, { roll: fouled(fair.roll as Exclude<Roll, 'F'>), foul: true });
}

function readFields(roll: Fields, turn: Turn): Ball {
  const ball = roll.standing === undefined ? readPins(roll, turn) : readStanding(roll, turn);
  return roll.foul ? readFoul(turn, ball) : ball;
}

/** Checks a roll against the pins that stand for it. */
export function readRoll(roll: unknown, turn: Turn): Ball {
  if (isFields(roll)) return readFields(roll, turn);
  return typeof roll === 'string' && roll === 'F' ? readFoul(turn) : readCount(roll, turn);
}

/** A ball's roll to hand out, which shares nothing with the game. */
export function rollOf({ roll }: Ball): Roll {
  return typeof roll === 'object' ? copyOf(roll) : roll;
}

function copyOf(roll: Extract<Roll, object>): Roll {
  return 'standing' in roll ? { ...roll, standing: [...roll.standing] } : { ...roll };
}
