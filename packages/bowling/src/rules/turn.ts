// What a ball can do to the pins that it faces.
import type { Ball } from './ball';
import { FRAMES } from './frame';
import type { Leaves } from './rack';
import type { VariantRules } from './variants';

/** The ball that a bowler is about to bowl, and the pins that it faces. */
export interface Turn {
  readonly rules: VariantRules;
  /** Past the tenth when the game is over. */
  frame: number;
  ball: number;
  /** Which ball this is at the rack: unlike `ball`, it starts again when the tenth's pins are set again. */
  attempt: number;
  /** What the standing pins are worth. */
  standing: number;
  leaves: Leaves;
}

export function isOver({ frame }: Turn): boolean {
  return frame > FRAMES;
}

/** The ball that knocks down this much. In no-tap it may count for more. */
export function knockDown(pins: number, { rules, attempt, standing, leaves }: Turn): Ball {
  const count = pins >= rules.strikeFrom && attempt === 1 ? standing : pins;
  return {
    roll: pins,
    attempt,
    count,
    left: standing - count,
    leave: undefined,
    leaves: rules.rack.leavesAfter(leaves, standing - pins),
    split: false,
    foul: false,
  };
}

/** Whether the standing pins can give its count. */
export function isPossible({ leaves }: Ball): boolean {
  return leaves?.length !== 0;
}

/** Only the first ball at a rack leaves a split. */
export function canSplit(count: number, { rules, attempt }: Turn): boolean {
  return attempt === 1 && rules.rack.couldSplit(count);
}

export function countsAt(turn: Turn): number[] {
  const counts = isOver(turn) ? [] : [...Array(turn.standing + 1).keys()];
  return counts.filter((count) => isPossible(knockDown(count, turn)));
}

/** The counts, and `'F'` where a foul scores nothing. */
export function rollsAt(turn: Turn): (number | 'F')[] {
  const canFoul = !isOver(turn) && turn.rules.fouls?.pinsCount === false;
  return canFoul ? [...countsAt(turn), 'F'] : countsAt(turn);
}
