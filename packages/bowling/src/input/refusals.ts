import {
  type FaultOf,
  type Given,
  type Path,
  type Place,
  type Refuse,
  refusals,
  type What,
} from '@games/core';
import type { Turn } from '../rules/turn';
import type { Variant } from '../rules/variants';

type Most = { most: number };

// biome-ignore format: a line for each
const OF_ROLLS = {
  'bad-roll': {
    'not-rolls': ({ given }: Given) => `Rolls must be a list, not ${given}`,
    'whole-lane': () => "A lane has a game for each bowler, so give one of status(game).players",
    'not-a-roll': ({ given }: Given) => `a ball must be a count of pins, not ${given}`,
    'not-a-flag': ({ field, given }: Given & { field: string }) => `${field} must be true or false, not ${given}`,
    'not-pins': () => 'standing must be a list of pins, each once',
    'other-count': ({ pins, given }: Given & { pins: number }) => `this leave makes the count ${pins}, not ${given}`,
  },
  'too-many-pins': {
    'too-many-pins': ({ what, standing, pins }: What & { standing: number; pins: number }) => `only ${standing} ${what}${standing === 1 ? ' is' : 's are'} standing, not ${pins}`,
  },
  'impossible-pins': {
    'impossible-count': ({ pins }: { pins: number }) => `the standing pins cannot give ${pins}`,
    'fallen-pins': () => 'fallen pins cannot be standing',
    'not-a-split': () => 'this ball cannot be a split',
    'is-a-split': () => 'this leave is a split',
  },
  'foul-unsupported': {
    'no-fouls': () => 'this variant cannot score a foul',
    'foul-needs-pins': () => "a foul's pins count here, so give them: 13F, or { pins, foul }",
  },
  'bad-frame': {
    'ball-missing': () => 'this ball is missing',
    'too-many-balls': ({ what }: What) => `Frame ${what} has too many balls`,
  },
  'bad-option': {
    'other-variant': ({ variant, expected }: { variant: Variant; expected: Variant }) => `A game of ${variant} cannot be counted as ${expected}`,
  },
  'game-over': {
    'game-over': () => 'The game is over after frame 10',
  },
  'unfinished-game': {
    'unfinished-game': () => 'the game is not finished',
  },
};

// biome-ignore format: a line for each
const OF_FIGURES = {
  'bad-figure': {
    'out-of-range': ({ what, least, most, given }: What & Most & Given & { least: number }) => `${what} must be a whole number from ${least} to ${most}, not ${given}`,
    'not-a-percent': ({ given }: Given) => `The percent must be 0 or from 1 to 100, such as 90, not ${given}`,
    'not-a-target': ({ given }: Given) => `The target must be a whole number, not ${given}`,
    'not-scores': () => 'Expected a list of at least one score',
    'other-score': ({ stated, score }: { stated: number; score: number }) => `The score is given as ${stated}, but the balls make ${score}`,
  },
  'bad-frame': {
    'not-a-frame': ({ given }: Given) => `The frame must be 1 to 10, not ${given}`,
    'not-a-ball': ({ given }: Given) => `The ball must be 1 to 3, not ${given}`,
  },
  'bad-roll': {
    'roll-and-mark': () => 'Give the ball as a roll or as a mark, not as both',
    'not-games': ({ given }: Given) => `Expected a list of games, not ${given}`,
    'not-ten-pins': () => 'List pins from 1 to 10, each once',
  },
};

// biome-ignore format: a line for each
const OF_BOWLERS = {
  'bad-player': {
    'not-a-name': ({ given }: Given) => `A name must be a text, not ${given}`,
    'blank-name': () => 'A name cannot be blank',
    'no-bowlers': () => 'A lane needs a list of at least one bowler',
  },
  'bad-option': {
    'not-handicaps': ({ bowlers }: { bowlers: number }) => `handicaps must be a list of ${bowlers}, one for each bowler`,
  },
  'too-large': {
    'name-too-long': ({ most }: Most) => `A name can have ${most} characters at most`,
    'too-many-bowlers': ({ most }: Most) => `A lane can have ${most} bowlers at most`,
  },
};

export const refuseRoll: Refuse<typeof OF_ROLLS> = /* @__PURE__ */ refusals(OF_ROLLS);
export const refuseFigure: Refuse<typeof OF_FIGURES> = /* @__PURE__ */ refusals(OF_FIGURES);
export const refuseBowler: Refuse<typeof OF_BOWLERS> = /* @__PURE__ */ refusals(OF_BOWLERS);

export type InputFault = FaultOf<typeof OF_ROLLS> | FaultOf<typeof OF_FIGURES> | FaultOf<typeof OF_BOWLERS>;

/** The place of the ball to come. A sentence with a small first letter follows it. */
export function atBall({ frame, ball }: Turn, ...path: Path): Place {
  return { where: `Frame ${frame}, ball ${ball}`, frame, ball, path };
}
