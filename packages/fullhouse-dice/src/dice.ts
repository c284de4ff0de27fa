import { type ByPlayer, isWhole, pickOne, type Random, readCount, seededRandom, seedText } from '@games/core';

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export function isFace(value: unknown): value is number {
  return isWhole(value, 1, 6);
}

// An interface, which Immer does not take for a list that can be changed.
/** The faces of a round's two dice. */
export interface Dice extends Readonly<[number, number]> {}

/** The move that starts a round: both dice, from real ones or from `rollDice`. Its `player` may be `'chance'`. */
export interface Roll extends ByPlayer {
  readonly type: 'roll';
  readonly dice: Dice;
}

export function allRolls(): Roll[] {
  return FACES.flatMap((a) => FACES.map((b): Roll => ({ type: 'roll', dice: [a, b] })));
}

/**
 * Rolls both dice, as a move for `play`.
 * @example
 * status(play(newGame(), rollDice())).phase; // => 'place'
 */
export function rollDice(random: Random = Math.random): Roll {
  return pickOne(allRolls(), random);
}

/** A round's roll, fixed by a seed for good. It needs no state, so a daily game survives a reload. */
export function seededRoll(seed: number | string, round: number): Roll {
  readCount(round, 'round', []);
  return rollDice(seededRandom(`${round}:${seedText(seed)}`));
}
