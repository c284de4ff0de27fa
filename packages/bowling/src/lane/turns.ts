// The bowlers on a lane, and whose ball it is.
import { failWithin, isFields, isResignation, isWhole, readSeat, show, under } from '@games/core';
import { bowl, refuseGameOver } from '../input/rolls';
import type { Roll } from '../rules/ball';
import { type Line, newLine } from '../rules/line';
import { isOver } from '../rules/turn';
import type { VariantRules } from '../rules/variants';
import { refuseMove } from './refusals';

export const UNNAMED = 'Bowler';

export interface Bowler {
  name: string;
  handicap: number;
  line: Line;
  resigned: boolean;
}

export interface Lane {
  readonly rules: VariantRules;
  readonly bowlers: Bowler[];
  edits: number;
}

/** An entry in the log for a ball by a bowler who was not up. */
export interface BallOutOfTurn {
  readonly edit: 'ball';
  readonly player: number;
  readonly roll: Roll;
}

/** A resignation as the log keeps it. */
export interface Resigned {
  readonly player: number;
  readonly resign: true;
}

export function newBowler(name: string, rules: VariantRules, handicap = 0): Bowler {
  return { name, handicap, line: newLine(rules), resigned: false };
}

export function checkSeat({ bowlers }: Lane, given: unknown): number {
  const most = bowlers.length - 1;
  // -0 would not survive JSON.
  return isWhole(given, 0, most)
    ? given + 0
    : refuseMove('not-a-seat', { most, given }, { path: ['player'] });
}

export function isBowling({ line, resigned }: Bowler): boolean {
  return !resigned && !isOver(line);
}

/** The first bowler with the fewest finished frames, so that a latecomer catches up. Nobody when the game is over. */
export function bowlerUp({ bowlers }: Lane): Bowler | undefined {
  let up: Bowler | undefined;
  for (const bowler of bowlers)
    if (isBowling(bowler) && (!up || bowler.line.frame < up.line.frame)) up = bowler;
  return up;
}

export function namesOf({ bowlers }: Lane): string[] {
  return bowlers.map(({ name }) => name);
}

/** Has any refusal name the bowler. */
export function asBowler<Result>({ name }: Bowler, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (name !== UNNAMED) failWithin(error, { where: show(name), bowler: name });
    throw error;
  }
}

function bowlerCalled(lane: Lane, player: unknown): Bowler {
  return lane.bowlers[readSeat(player, namesOf(lane), 'wrong-player')] as Bowler;
}

function checkNotResigned({ name, resigned }: Bowler): void {
  if (resigned) refuseMove('resigned', { name }, { path: ['player'] });
}

/** The roll in a move. It need not name its player, but it is never given to another. */
function rollFor(lane: Lane, bowler: Bowler, move: unknown): unknown {
  if (!isFields(move)) return move;
  const { player, resign, ...roll } = move;
  if (player !== undefined && bowlerCalled(lane, player) !== bowler)
    refuseMove('out-of-turn', { toMove: bowler.name, given: player }, { path: ['player'] });
  // A resignation is no ball, so it is left in to be refused.
  return isResignation(move) ? { resign } : roll;
}

function bowlFor(lane: Lane, bowler: Bowler, move: unknown): Roll {
  const roll = rollFor(lane, bowler, move);
  return asBowler(bowler, () => bowl(bowler.line, roll)).roll;
}

/** A ball by the bowler who is up, or anyone's resignation. */
export function moveInTurn(lane: Lane, move: unknown): Roll | Resigned {
  const up = bowlerUp(lane) ?? refuseGameOver();
  if (!isResignation(move)) return bowlFor(lane, up, move);
  const bowler = move.player === undefined ? up : bowlerCalled(lane, move.player);
  checkNotResigned(bowler);
  bowler.resigned = true;
  return { player: lane.bowlers.indexOf(bowler), resign: true };
}

/** A ball by the bowler who is up is logged as any other. */
export function bowlFromSeat(lane: Lane, seat: unknown, given: unknown): Roll | BallOutOfTurn {
  const player = checkSeat(lane, seat);
  const bowler = lane.bowlers[player] as Bowler;
  checkNotResigned(bowler);
  const isUp = bowler === bowlerUp(lane);
  const roll = under(['roll'], () => bowlFor(lane, bowler, given));
  return isUp ? roll : { edit: 'ball', player, roll };
}
