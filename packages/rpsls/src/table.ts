// Who beats whom, for any set of weapons: our five, or an app's own.
import { groupBy } from '@games/core';
import { checkWeapon } from './read-weapon';
import { refuseWeapon } from './sentences';
import type { Weapon } from './weapons';

/** One line of a table of who beats whom. */
export interface Win<Name extends string = Weapon> {
  readonly winner: Name;
  readonly verb: string;
  readonly loser: Name;
}

/** How a round ends for one of its players. */
export type Outcome = 'win' | 'loss' | 'draw';

/** A round among any number of players. */
export interface RoundScore {
  /** For each player, how many of the others they beat. */
  wins: number[];
  /** The players with the most wins, counted from 0. */
  leaders: number[];
}

export interface Table<Name extends string> {
  readonly weapons: readonly Name[];
  /** By winner, then by loser. */
  readonly verbs: ReadonlyMap<Name, ReadonlyMap<Name, string>>;
}

export function tableOf<Name extends string>(wins: readonly Win<Name>[]): Table<Name> {
  const verbs = new Map<Name, Map<Name, string>>();
  for (const { winner, verb, loser } of wins)
    verbs.set(winner, (verbs.get(winner) ?? new Map()).set(loser, verb));
  return { weapons: [...new Set([...verbs.keys(), ...wins.map(({ loser }) => loser)])], verbs };
}

/** How the first weapon beats the second, if it does. */
export function verbOf<Name extends string>(
  { verbs }: Table<Name>,
  first: Name,
  second: Name,
): string | undefined {
  return verbs.get(first)?.get(second);
}

export function beatsIn<Name extends string>(table: Table<Name>, first: Name, second: Name): boolean {
  return !!verbOf(table, checkWeapon(first, table.weapons), checkWeapon(second, table.weapons));
}

export function outcomeIn<Name extends string>(table: Table<Name>, first: Name, second: Name): Outcome {
  return beatsIn(table, first, second) ? 'win' : first === second ? 'draw' : 'loss';
}

/** A name with capitals of its own, such as iPhone, stays as it is spelt. */
function startSentence(name: string): string {
  return name === name.toLowerCase() ? name.replace(/^./u, (letter) => letter.toUpperCase()) : name;
}

export function explainIn<Name extends string>(table: Table<Name>, first: Name, second: Name): string {
  const [winner, loser] = beatsIn(table, first, second) ? [first, second] : [second, first];
  if (winner === loser) return `Both chose ${winner}`;
  return `${startSentence(winner)} ${verbOf(table, winner, loser)} ${loser}`;
}

export function scoreRoundIn<Name extends string>(table: Table<Name>, choices: readonly Name[]): RoundScore {
  if (!Array.isArray(choices)) refuseWeapon('not-weapons', { given: choices });
  const chosen = Array.from(choices, (choice, player) => checkWeapon(choice, table.weapons, player));
  // Counted by weapon, since a channel can have thousands of players.
  const holders = groupBy(chosen, (weapon) => weapon);
  const beaten = new Map<Name, number>();
  for (const weapon of holders.keys()) {
    const losers = [...holders].filter(([other]) => verbOf(table, weapon, other));
    beaten.set(
      weapon,
      losers.reduce((sum, [, players]) => sum + players.length, 0),
    );
  }
  const wins = chosen.map((weapon) => beaten.get(weapon) as number);
  const most = Math.max(...beaten.values());
  return { wins, leaders: [...wins.keys()].filter((player) => wins[player] === most) };
}
