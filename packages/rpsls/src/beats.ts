import { deepFreeze } from '@games/core';
import {
  beatsIn,
  explainIn,
  type Outcome,
  outcomeIn,
  type RoundScore,
  scoreRoundIn,
  type Table,
  tableOf,
  type Win,
} from './table';
import { WEAPONS, type Weapon } from './weapons';

const VERBS: Readonly<Record<Weapon, Partial<Record<Weapon, string>>>> = {
  rock: { scissors: 'crushes', lizard: 'crushes' },
  paper: { rock: 'covers', spock: 'disproves' },
  scissors: { paper: 'cuts', lizard: 'decapitates' },
  lizard: { paper: 'eats', spock: 'poisons' },
  spock: { scissors: 'smashes', rock: 'vaporizes' },
};

/**
 * Who beats whom, and with which verb: ten lines.
 * @example
 * WINS[0]; // => { winner: 'rock', verb: 'crushes', loser: 'scissors' }
 */
export const WINS: readonly Win[] = /* @__PURE__ */ deepFreeze(
  /* @__PURE__ */ WEAPONS.flatMap((winner) =>
    Object.entries(VERBS[winner]).map(([loser, verb]) => ({ winner, verb, loser: loser as Weapon })),
  ),
);

export const FIVE: Table<Weapon> = /* @__PURE__ */ tableOf(WINS);

/**
 * Whether the first weapon beats the second.
 * @example
 * beats('paper', 'spock'); // => true
 */
export function beats(first: Weapon, second: Weapon): boolean {
  return beatsIn(FIVE, first, second);
}

/**
 * How a round ends for whoever chose the first weapon.
 * @example
 * outcome('rock', 'paper'); // => 'loss'
 */
export function outcome(first: Weapon, second: Weapon): Outcome {
  return outcomeIn(FIVE, first, second);
}

/**
 * The round in a sentence, winner first.
 * @example
 * explain('spock', 'paper'); // => 'Paper disproves Spock'
 * explain('rock', 'rock'); // => 'Both chose rock'
 */
export function explain(first: Weapon, second: Weapon): string {
  return explainIn(FIVE, first, second).replace('spock', 'Spock');
}

/**
 * A round among any number of players, given each one's weapon: how many others each beats, and who beats the most.
 * @example
 * scoreRound(['rock', 'rock', 'paper', 'spock']); // => { wins: [0, 0, 3, 2], leaders: [2] }
 */
export function scoreRound(choices: readonly Weapon[]): RoundScore {
  return scoreRoundIn(FIVE, choices);
}
