import { refusalOf } from '@games/core';
import { bowl, type Roll } from './ball';
import { type Rolls, readLine } from './line';
import { fullRack, worthOf } from './pins';
import { isOver, type Turn } from './turn';
import { type ScoreOptions, styleOf } from './variants';

export function rollsAt(turn: Turn): (number | 'F')[] {
  const rolls = [...Array(turn.standing + 1).keys(), 'F' as const];
  return isOver(turn) ? [] : rolls.filter((roll: Roll) => !refusalOf(() => bowl({ ...turn }, roll)));
}

/**
 * The counts that the next ball can have, and `'F'` where fouls are scored: the keys of a keypad.
 * @example
 * legalRolls([7]); // => [0, 1, 2, 3, 'F']
 * legalRolls([13], { variant: 'five-pin' }); // => [0, 2]
 */
export function legalRolls(rolls: Rolls, options?: ScoreOptions): (number | 'F')[] {
  return rollsAt(readLine(rolls, styleOf(options)).turn);
}

/**
 * Which pins stand for the next ball; `null` if the rolls do not say, or the game is over.
 * @example
 * standingPins([{ standing: [7, 10] }]); // => [7, 10]
 * standingPins([8]); // => null
 */
export function standingPins(rolls: Rolls, options?: ScoreOptions): number[] | null {
  const { turn } = readLine(rolls, styleOf(options));
  const [leave = fullRack(turn.style), ...others] = turn.leaves ?? [];
  const doubtful = others.some((other) => `${other}` !== `${leave}`);
  return doubtful || isOver(turn) || worthOf(leave, turn.style) !== turn.standing ? null : [...leave];
}
