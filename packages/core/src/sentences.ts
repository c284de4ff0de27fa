// The refusals that every library can make.
import { type FaultOf, type Given, type Refuse, refusals, type What } from './refusals';

type Formats = { formats: readonly string[] };

// biome-ignore format: a line for each
const OF_INPUT = {
  'bad-option': {
    'not-options': ({ given }: Given) => `Options must be an object, not ${given}`,
    'not-a-choice': ({ what, choices, given }: What & Given & { choices: readonly unknown[] }) => `${what} must be one of ${choices.join(', ')}, not ${given}`,
    'not-a-count': ({ option, given }: Given & { option: string }) => `${option} must be a whole number from 1, not ${given}`,
  },
  'unknown-field': {
    'unknown-field': ({ given, fields }: Given & { fields: readonly string[] }) => `${given} is not one of the fields ${fields.join(', ')}`,
  },
  'too-large': {
    'text-too-large': (_: { most: number }) => 'A text can be 64 KiB at most',
  },
};

// biome-ignore format: a line for each
const OF_CHANCE = {
  'bad-option': {
    'not-a-seed': ({ given }: Given) => `A seed must be a number or a text, not ${given}`,
    'not-a-function': ({ given }: Given) => `random must be a function, not ${given}`,
    'not-random': () => 'random must be a function that returns a number from 0 to below 1',
  },
};

// biome-ignore format: a line for each
const OF_GAMES = {
  'bad-game': {
    'not-a-game': ({ formats, given }: Formats & Given) => `Expected a ${formats.join(' or ')} game from newGame or restore, not ${given}`,
  },
  'bad-option': {
    'not-a-viewer': ({ what, given }: What & Given) => `The seat must be from 0 to ${what}, or left out, not ${given}`,
    'not-in-history': ({ most, given }: Given & { most: number }) => `This game can be rewound to 0 to ${most} entries, not ${given}`,
  },
  'bad-move': {
    'not-a-text': ({ given }: Given) => `Expected a text, not ${given}`,
    'not-a-resignation': ({ given }: Given) => `resign must be true or false, not ${given}`,
    'resigns-for-two': ({ given }: Given) => `Several players are called ${given}, so give the seat: resign seat 0`,
  },
  'bad-save': {
    'not-json': () => 'The saved game is not valid JSON',
    'not-a-save': ({ formats }: Formats) => `A saved game needs the format ${formats.join(' or ')}, options and moves`,
  },
  'newer-save': {
    'newer-save': ({ given }: Given) => `The game was saved as ${given} by a newer release`,
  },
  'too-large': {
    'save-too-large': (_: { most: number }) => 'A saved game can be 4 MiB at most',
  },
};

// biome-ignore format: a line for each
export const OF_PLAYERS = {
  'not-a-player': ({ what, given }: What & Given) => `The player must be a name or a seat from 0 to ${what}, not ${given}`,
  'shared-name': ({ given }: Given) => `Several players are called ${given}, so give the seat`,
};

export const refuseInput: Refuse<typeof OF_INPUT> = /* @__PURE__ */ refusals(OF_INPUT);
export const refuseChance: Refuse<typeof OF_CHANCE> = /* @__PURE__ */ refusals(OF_CHANCE);
export const refuseGame: Refuse<typeof OF_GAMES> = /* @__PURE__ */ refusals(OF_GAMES);

export type CommonFault = FaultOf<typeof OF_INPUT> | FaultOf<typeof OF_CHANCE> | FaultOf<typeof OF_GAMES>;

/** A move's `player` is nobody, or could be two people. Each library has its own code for it. */
export type PlayerFault<Code extends string> = FaultOf<Record<Code, typeof OF_PLAYERS>>;
