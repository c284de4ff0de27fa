// Every refusal that is RPSLS's own.
import { type FaultOf, type Given, type Refuse, refusals, show, type What } from '@games/core';
import type { Player } from './players';
import type { Weapon } from './weapons';

type Weapons = { weapons: readonly string[] };

// biome-ignore format: a line for each
const OF_WEAPONS = {
  'bad-weapon': {
    'not-a-weapon': ({ weapons, given }: Weapons & Given) => `The weapon must be one of ${weapons.join(', ')}, not ${given}`,
    'ambiguous-weapon': ({ given, weapons }: Weapons & Given) => `${given} could be ${weapons.join(' or ')}`,
    'not-weapons': ({ given }: Given) => `Expected a list of weapons, not ${given}`,
  },
};

// biome-ignore format: a line for each
const OF_TABLES = {
  'bad-table': {
    'not-a-table': () => 'A table is a list of one or more wins',
    'not-a-win': ({ given }: Given) => `Expected a winner, a verb and a loser, not ${given}`,
    'not-a-word': ({ field, given }: Given & { field: 'winner' | 'verb' | 'loser' }) => `The ${field} must be a printable text, not ${given}`,
    'two-spellings': ({ weapons }: Weapons) => `${weapons.map(show).join(' and ')} must be spelt alike, or further apart`,
    'beats-itself': ({ weapon }: { weapon: string }) => `${show(weapon)} cannot beat itself`,
    'pair-twice': ({ weapons }: Weapons) => `${weapons.map(show).join(' against ')} is decided twice`,
    'pair-missing': ({ weapons }: Weapons) => `${weapons.map(show).join(' against ')} is not decided`,
  },
};

// biome-ignore format: a line for each
const OF_PLAY = {
  'bad-move': {
    'not-a-move': ({ given }: Given) => `A move is a player and a weapon, not ${given}`,
    'no-player': ({ weapon }: { weapon: Weapon }) => `Say whose weapon it is: a:${weapon} or b:${weapon}`,
  },
  'already-chosen': {
    'already-chosen': ({ player, what }: What & { player: Player }) => `Player ${player} has already chosen in ${what}`,
  },
  'game-over': {
    'game-over': () => 'The match is over',
  },
  'bad-option': {
    'two-lengths': () => 'Give rounds or firstTo, not both',
    'not-matches': ({ given }: Given) => `earlier must be a list of matches, not ${given}`,
  },
  'too-large': {
    'too-many-rounds': (_: { most: number }) => 'A match can have 10,000 rounds at most',
  },
};

export const refuseWeapon: Refuse<typeof OF_WEAPONS> = /* @__PURE__ */ refusals(OF_WEAPONS);
export const refuseTable: Refuse<typeof OF_TABLES> = /* @__PURE__ */ refusals(OF_TABLES);
export const refusePlay: Refuse<typeof OF_PLAY> = /* @__PURE__ */ refusals(OF_PLAY);

export type OwnFault = FaultOf<typeof OF_WEAPONS> | FaultOf<typeof OF_TABLES> | FaultOf<typeof OF_PLAY>;
