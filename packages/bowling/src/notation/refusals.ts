import { type FaultOf, type Given, type Refuse, refusals } from '@games/core';

// biome-ignore format: a line for each
const OF_NOTATION = {
  'bad-notation': {
    'not-notation': ({ given }: Given) => `Expected a text, not ${given}`,
    'unknown-mark': ({ given }: Given) => `${given} is not a mark for one ball`,
    'misplaced-spare': () => 'only a second ball can be a spare',
    'misplaced-strike': () => 'a strike needs a full rack',
    'final-scores': ({ scores }: { scores: number[] }) => `${scores.map((score) => `${score}`.padStart(3, '0')).join(' and ')} look like final scores, not balls`,
  },
  'ambiguous-notation': {
    'doubtful-ten': () => '10 could be a strike, or one pin and a miss; write X or 1-, or say which with the option ten',
    'doubtful-sign': ({ word, sign }: { word: string; sign: string }) => `in "${word}" the ${sign} could be ${sign === '-' ? 'a miss' : 'a spare'} or only stand between balls; write frames like 81 7/ 9-`,
  },
  'bad-frame': {
    'too-many-frames': () => 'A game has ten frames',
  },
  'game-over': {
    'marks-after-game': ({ given }: Given) => `The game is over after frame 10, but ${given} follows`,
  },
};

export const refuseText: Refuse<typeof OF_NOTATION> = /* @__PURE__ */ refusals(OF_NOTATION);

export type NotationFault = FaultOf<typeof OF_NOTATION>;
