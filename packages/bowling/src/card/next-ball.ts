import { under } from '@games/core';
import { type Bowled, type GapOptions, readBowled, readingOf } from '../input/bowled';
import { type Box, checkReached, readBox } from '../input/box';
import { ballsOf } from '../rules/frame';
import { addBall, newLine, nextTurn } from '../rules/line';
import { pinsIn } from '../rules/rack';
import { isOver, rollsAt, type Turn } from '../rules/turn';

/** The options of `legalRolls` and `standingPins`. */
export interface NextBallOptions extends GapOptions {
  /** The ball to ask about, in place of the first that is missing. */
  readonly at?: Box | null | undefined;
}

function turnOf(rolls: Bowled, options: NextBallOptions | undefined): Turn {
  const line = readBowled(rolls, readingOf(options, 'gaps', 'at'));
  const at = options?.at;
  if (at === undefined || at === null) return nextTurn(line);
  return under(['at'], () => {
    const box = readBox(at);
    const upToBox = newLine(line.rules, box.frame);
    for (const earlier of ballsOf(line.frames[box.frame - 1]).slice(0, box.ball - 1))
      addBall(upToBox, earlier);
    return checkReached(upToBox, box);
  });
}

/**
 * The counts that the next ball can have, and `'F'` where a foul scores nothing: the keys of a keypad.
 * @example
 * legalRolls([7]); // => [0, 1, 2, 3, 'F']
 * legalRolls([13], { variant: 'five-pin' }); // => [0, 2]
 */
export function legalRolls(rolls: Bowled, options?: NextBallOptions): (number | 'F')[] {
  return rollsAt(turnOf(rolls, options));
}

/**
 * Which pins stand for the next ball; `null` if the rolls do not say, or the game is over.
 * @example
 * standingPins([{ standing: [7, 10] }]); // => [7, 10]
 * standingPins([8]); // => null
 */
export function standingPins(rolls: Bowled, options?: NextBallOptions): number[] | null {
  const turn = turnOf(rolls, options);
  const { rack } = turn.rules;
  const [leave = [...rack.pins], another] = turn.leaves?.map(pinsIn) ?? [];
  return another || isOver(turn) || rack.worthOf(leave) !== turn.standing ? null : leave;
}
