// Every refusal that is the dice game's own.
import { type FaultOf, type Given, type Refuse, refusals, type What } from '@games/core';

type Field = { field: 'die' | 'row' | 'column' };

// biome-ignore format: a line for each
const OF_GRIDS = {
  'bad-grid': {
    'not-a-line': () => 'A line is a list of up to seven cells',
    'not-a-grid': () => 'A grid is a list of 3 to 7 rows',
    'row-length': ({ size }: { size: number }) => `Each row of this grid needs ${size} cells`,
  },
  'bad-die': {
    'not-a-face': ({ what, given }: What & Given) => `${what} must be 1 to 6 or null, not ${given}`,
  },
};

// biome-ignore format: a line for each
const OF_PLAY = {
  'bad-move': {
    'not-a-move': ({ given }: Given) => `A move's type must be roll, place or pass, not ${given}`,
    'missing-field': ({ field }: Field) => `The ${field} is missing`,
    'out-of-range': ({ field, most, given }: Field & Given & { most: number }) => `The ${field} must be 0 to ${most}, not ${given}`,
    'unreadable-move': ({ given }: Given) => `${given} is not a move such as roll 3 5, 5@r1c3 or pass`,
    'off-grid': ({ given, size }: Given & { size: number }) => `${given} is off the grid, which runs from 1 to ${size}`,
  },
  'bad-die': {
    'not-a-roll': () => 'A roll is two dice, each from 1 to 6',
    'no-such-die': ({ face }: { face: number }) => `There is no ${face} to place`,
  },
  'wrong-phase': {
    'roll-first': ({ round }: { round: number }) => `Round ${round}: roll the dice first`,
    'place-first': ({ round }: { round: number }) => `Round ${round}: place the dice or pass first`,
  },
  'die-used': {
    'die-used': (_: { die: number }) => 'That die is already placed',
  },
  'cell-taken': {
    'cell-taken': ({ what }: What) => `${what} is already filled`,
  },
  'cell-blocked': {
    'cell-blocked': ({ what }: What) => `${what} is in line with this round's other die`,
  },
  'game-over': {
    'game-over': () => 'The game is over',
  },
  'bad-option': {
    'not-a-size': ({ given }: Given) => `The size must be 3 to 7, not ${given}`,
    'not-an-effort': ({ most, given }: Given & { most: number }) => `The effort must be a whole number from 0 to ${most}, not ${given}`,
  },
};

export const refuseGrid: Refuse<typeof OF_GRIDS> = /* @__PURE__ */ refusals(OF_GRIDS);
export const refusePlay: Refuse<typeof OF_PLAY> = /* @__PURE__ */ refusals(OF_PLAY);

export type OwnFault = FaultOf<typeof OF_GRIDS> | FaultOf<typeof OF_PLAY>;
