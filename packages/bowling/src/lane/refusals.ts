import {
  type FaultOf,
  type Given,
  type PlayerFault,
  type Refuse,
  refusals,
  show,
  type What,
} from '@games/core';

// biome-ignore format: a line for each
const OF_LANES = {
  'bad-move': {
    'not-a-move': ({ given }: Given) => `A move is a roll or an edit, not ${given}`,
    'not-an-edit': ({ given }: Given) => `${given} is not an edit`,
  },
  'bad-player': {
    'not-a-seat': ({ most, given }: Given & { most: number }) => `The player must be 0 to ${most}, not ${given}`,
  },
  'wrong-player': {
    'out-of-turn': ({ toMove, given }: Given & { toMove: string }) => `This ball is for ${show(toMove)}, not ${given}`,
    resigned: ({ name }: { name: string }) => `${show(name)} has resigned`,
  },
  'bad-frame': {
    'frame-not-reached': ({ name, what }: What & { name: string }) => `${show(name)} has not reached frame ${what}`,
  },
  'too-large': {
    'too-many-edits': (_: { most: number }) => 'A game can have 1,000 edits at most',
  },
};

export const refuseMove: Refuse<typeof OF_LANES> = /* @__PURE__ */ refusals(OF_LANES);

export type LaneFault = FaultOf<typeof OF_LANES> | PlayerFault<'wrong-player'>;
