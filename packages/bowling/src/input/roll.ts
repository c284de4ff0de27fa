// One roll as a caller gives it, checked against the pins that stand for it.
import { checkKnown, type Fields, failWithin, isFields, isWhole, type Path } from '@games/core';
import { type Ball, fouled } from '../rules/ball';
import { canFollow, pinSet, type Rack } from '../rules/rack';
import { canSplit, isPossible, knockDown, type Turn } from '../rules/turn';
import { atBall, refuseRoll } from './refusals';

/**
 * A number of pins, or of points in five-pin.
 * @asType integer
 * @minimum 0
 * @maximum 15
 */
export type Count = number;

/**
 * A pin's number.
 * @asType integer
 * @minimum 1
 * @maximum 10
 */
export type Pin = number;

/** What a ball may say beside its pins. `null` is as good as leaving it out. */
export interface RollFlags {
  readonly split?: boolean | null | undefined;
  readonly foul?: boolean | null | undefined;
}

/** A ball as its count. */
export interface CountRoll extends RollFlags {
  readonly pins: Count;
  readonly standing?: null | undefined;
}

/** A ball as the pins that it left standing. A count or a split beside them must agree with them. */
export interface LeaveRoll extends RollFlags {
  /** @uniqueItems true */
  readonly standing: readonly Pin[];
  readonly pins?: Count | null | undefined;
}

/** A `Roll` as functions take it, from a form or a database: fields may be `null`, or say one thing twice. */
export type GivenRoll = Count | 'F' | CountRoll | LeaveRoll;

export const ROLL_FIELDS = ['pins', 'standing', 'split', 'foul'];

const WHOLE_ROLL: Path = [];

function refuseCount(given: unknown, turn: Turn, path: Path): never {
  const { rules, standing } = turn;
  if (!isWhole(given, 0, Infinity)) refuseRoll('not-a-roll', { given }, atBall(turn, ...path));
  refuseRoll('too-many-pins', { what: rules.rack.unit, standing, pins: given }, atBall(turn, ...path));
}

/** The other kinds of roll add what more they say to this ball. */
function readCount(given: unknown, turn: Turn, path: Path = WHOLE_ROLL): Ball {
  // -0 would not survive JSON.
  const pins = isWhole(given, 0, turn.standing) ? given | 0 : refuseCount(given, turn, path);
  const ball = knockDown(pins, turn);
  return isPossible(ball) ? ball : refuseRoll('impossible-count', { pins }, atBall(turn, ...path));
}

function readFlag(roll: Fields, field: string, turn: Turn): boolean | undefined {
  const given = roll[field] ?? undefined;
  if (given === undefined || typeof given === 'boolean') return given;
  refuseRoll('not-a-flag', { field, given }, atBall(turn, field));
}

function readPins(roll: Fields, turn: Turn): Ball {
  const ball = readCount(roll.pins, turn, ['pins']);
  if (!readFlag(roll, 'split', turn)) return ball;
  if (!canSplit(ball.roll as number, turn)) refuseRoll('not-a-split', {}, atBall(turn, 'split'));
  // In no-tap, a ball that counts as a strike leaves nothing to pick up.
  return Object.assign(ball, { roll: { pins: ball.roll, split: true }, split: ball.left > 0 });
}

/** The pins in order, or nothing unless each is one of the rack's, named once. */
export function readLeave(standing: unknown, { pins }: Rack): number[] | undefined {
  const leave = Array.isArray(standing) && pins.filter((pin) => standing.includes(pin));
  return leave && leave.length === standing.length ? leave : undefined;
}

function readStanding(roll: Fields, turn: Turn): Ball {
  const { rack } = turn.rules;
  const leave = readLeave(roll.standing, rack) ?? refuseRoll('not-pins', {}, atBall(turn, 'standing'));
  const pins = turn.standing - rack.worthOf(leave);
  if (pins < 0 || !canFollow(turn.leaves, pinSet(leave)))
    refuseRoll('fallen-pins', {}, atBall(turn, 'standing'));
  const split = canSplit(pins, turn) && rack.isSplit(leave);
  // A roll may say beside its leave what follows from it, but nothing else.
  if ((roll.pins ?? pins) !== pins)
    refuseRoll('other-count', { pins, given: roll.pins }, atBall(turn, 'pins'));
  if ((readFlag(roll, 'split', turn) ?? split) !== split)
    refuseRoll(split ? 'is-a-split' : 'not-a-split', {}, atBall(turn, 'split'));
  const ball = knockDown(pins, turn);
  const leaves = [pinSet(leave)];
  return Object.assign(ball, { roll: { standing: leave }, leave, leaves, split: split && ball.left > 0 });
}

/** `fair` is what the ball would have been without the foul, if the roll says. */
function readFoul(turn: Turn, fair?: Ball): Ball {
  const { pinsCount } = turn.rules.fouls ?? refuseRoll('no-fouls', {}, atBall(turn));
  if (!pinsCount) return Object.assign(knockDown(0, turn), { roll: 'F', foul: true });
  if (!fair) refuseRoll('foul-needs-pins', {}, atBall(turn));
  return Object.assign(fair, { roll: fouled(fair.roll), foul: true });
}

function readFields(roll: Fields, turn: Turn): Ball {
  try {
    checkKnown(roll, ROLL_FIELDS);
  } catch (error) {
    failWithin(error, atBall(turn));
  }
  const ball = (roll.standing ?? null) === null ? readPins(roll, turn) : readStanding(roll, turn);
  return readFlag(roll, 'foul', turn) ? readFoul(turn, ball) : ball;
}

export function readRoll(roll: unknown, turn: Turn): Ball {
  if (isFields(roll)) return readFields(roll, turn);
  return typeof roll === 'string' && roll === 'F' ? readFoul(turn) : readCount(roll, turn);
}
