import { checkKnown, isFields, printable, under } from '@games/core';
import { plain, readWeapon } from './read-weapon';
import { refuseTable } from './sentences';
import {
  beatsIn,
  explainIn,
  type Outcome,
  outcomeIn,
  type RoundScore,
  scoreRoundIn,
  type Table,
  tableOf,
  verbOf,
  type Win,
} from './table';

/** A set of weapons, with the functions that the package has for its own five. */
export interface WeaponSet<Name extends string> {
  /** In the order in which they first win. One that never does comes last. */
  readonly weapons: readonly Name[];
  readonly beats: (first: Name, second: Name) => boolean;
  readonly outcome: (first: Name, second: Name) => Outcome;
  readonly explain: (first: Name, second: Name) => string;
  readonly parseWeapon: (text: string) => Name;
  readonly scoreRound: (choices: readonly Name[]) => RoundScore;
}

const FIELDS = ['winner', 'verb', 'loser'] as const;

function checkLine(line: unknown): asserts line is Win<string> {
  if (!isFields(line)) refuseTable('not-a-win', { given: line });
  checkKnown(line, FIELDS);
  for (const field of FIELDS) {
    const word: unknown = line[field];
    if (typeof word === 'string' && plain(word) && printable(word) === word) continue;
    refuseTable('not-a-word', { field, given: word }, { path: [field] });
  }
}

function checkLines(wins: unknown): void {
  if (!Array.isArray(wins) || !wins.length) refuseTable('not-a-table', {});
  for (const [i, line] of wins.entries()) under([i], () => checkLine(line));
}

/** Two names that a player would type alike are most likely one weapon, misspelt. */
function checkSpelling(wins: readonly Win<string>[]): void {
  const spellings = new Map<string, string>();
  for (const [i, line] of wins.entries()) {
    for (const field of ['winner', 'loser'] as const) {
      const name = line[field];
      const earlier = spellings.get(plain(name)) ?? name;
      spellings.set(plain(name), earlier);
      if (name !== earlier) refuseTable('two-spellings', { weapons: [earlier, name] }, { path: [i, field] });
    }
  }
}

function checkNoPairTwice(wins: readonly Win<string>[]): void {
  const decided = new Set<string>();
  for (const [i, { winner, loser }] of wins.entries()) {
    if (winner === loser) refuseTable('beats-itself', { weapon: winner }, { path: [i] });
    const pair = JSON.stringify([winner, loser].sort());
    if (decided.has(pair)) refuseTable('pair-twice', { weapons: [winner, loser] }, { path: [i] });
    decided.add(pair);
  }
}

function checkEveryPair(table: Table<string>): void {
  for (const one of table.weapons) {
    for (const other of table.weapons) {
      if (one === other || verbOf(table, one, other) || verbOf(table, other, one)) continue;
      refuseTable('pair-missing', { weapons: [one, other] });
    }
  }
}

/**
 * A set of weapons of your own, from a table that decides every pair once. Their names become the types.
 * @example
 * const elements = defineWeapons([
 *   { winner: 'fire', verb: 'burns', loser: 'grass' },
 *   { winner: 'grass', verb: 'drinks', loser: 'water' },
 *   { winner: 'water', verb: 'quenches', loser: 'fire' },
 * ]);
 * elements.explain('fire', elements.parseWeapon('W')); // => 'Water quenches fire'
 */
export function defineWeapons<Name extends string>(wins: readonly Win<Name>[]): WeaponSet<Name> {
  checkLines(wins);
  checkSpelling(wins);
  checkNoPairTwice(wins);
  const table = tableOf(wins);
  checkEveryPair(table);
  return {
    weapons: Object.freeze([...table.weapons]),
    beats: (first, second) => beatsIn(table, first, second),
    outcome: (first, second) => outcomeIn(table, first, second),
    explain: (first, second) => explainIn(table, first, second),
    parseWeapon: (text) => readWeapon(text, table.weapons),
    scoreRound: (choices) => scoreRoundIn(table, choices),
  };
}
