// A short cut for the commonest input: a ten-pin game of plain counts. It builds no frames and refuses nothing.
// Any other input gets `undefined`, and is read by the rules, which a test holds this loop to.
import { FRAMES } from '../rules/frame';

const RACK = 10;

function fits(pins: unknown, standing: number): pins is number {
  return Number.isInteger(pins) && (pins as number) >= 0 && (pins as number) <= standing;
}

/** A ball that clears a full rack has it set again. */
function standingAfter(firstBall: number): number {
  return firstBall === RACK ? RACK : RACK - firstBall;
}

/** A ball that is not bowled yet counts nothing. */
export function scorePlainGame(rolls: readonly unknown[], mustBeOver: boolean): number | undefined {
  const { length } = rolls;
  let total = 0;
  for (let frame = 1, at = 0; at < length; frame++) {
    const first = rolls[at];
    const second = at + 1 < length ? rolls[at + 1] : 0;
    if (!fits(first, RACK) || !fits(second, standingAfter(first))) return undefined;
    const isStrike = first === RACK;
    // With its bonus, a strike or a spare is worth three balls in a row.
    const earnsBonus = first + second >= RACK;
    const third = earnsBonus && at + 2 < length ? rolls[at + 2] : 0;
    if (!fits(third, isStrike ? standingAfter(second) : RACK)) return undefined;
    total += first + second + third;
    if (frame === FRAMES) {
      const ballsToCome = at + (earnsBonus ? 3 : 2) - length;
      return ballsToCome === 0 || (ballsToCome > 0 && !mustBeOver) ? total : undefined;
    }
    at += isStrike ? 1 : 2;
  }
  return mustBeOver ? undefined : total;
}
