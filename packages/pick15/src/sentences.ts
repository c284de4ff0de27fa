// Every refusal that is Pick15's own.
import { type FaultOf, type Given, type Refuse, refusals, type What } from '@games/core';
import { opponent, type Player } from './players';

type Written = { number: number };

// biome-ignore format: a line for each
const OF_NUMBERS = {
  'bad-number': {
    'no-number': () => 'A number is missing',
    'not-a-number': ({ given }: Given) => `Numbers run from 1 to 9, not ${given}`,
  },
  'number-used': {
    'number-twice': ({ number }: Written) => `The ${number} is there twice`,
  },
  'bad-board': {
    'not-tiles': ({ given }: Given) => `Expected a list of tiles, not ${given}`,
  },
};

// biome-ignore format: a line for each
const OF_BOARDS = {
  'bad-board': {
    'not-a-board': () => 'A board is a list of nine cells',
    'not-a-mark': ({ what, given }: What & Given) => `${what} must be X, O or null, not ${given}`,
    'not-a-board-cell': ({ given }: Given) => `A cell has a number and an owner, not ${given}`,
    'not-an-owner': ({ given }: Given) => `An owner is red, blue or null, not ${given}`,
    'variant-needed': () => 'A list of numbers needs the variant numerical or free',
  },
  'impossible-position': {
    'uneven-tiles': ({ first }: { first: Player }) => `Turns alternate, so ${first} must have as many tiles as ${opponent(first)} or one more`,
    'taken-after-win': ({ winner }: { winner: Player }) => `A tile was taken after ${winner} had won`,
    'odd-and-even': (_: { odd: number; even: number }) => 'There must be as many odd numbers as even ones, or one more',
    'written-after-win': () => 'A number was written after the game was won',
  },
};

// biome-ignore format: a line for each
const OF_MARKS = {
  'bad-board': {
    'not-cells-or-rows': () => 'A board is nine cells, or three rows of three',
    'unknown-mark': ({ what, given }: What & Given) => `${what} must be X, O or empty, not ${given}. Other marks need the option marks`,
  },
  'bad-option': {
    'not-two-marks': () => 'marks must be a list of two different marks, neither of them null',
  },
  'impossible-position': {
    'two-winners': () => 'Both players have three in a row',
  },
};

// biome-ignore format: a line for each
const OF_PLAY = {
  'bad-move': {
    'not-a-move': ({ given }: Given) => `A move is a cell and a number, not ${given}`,
    'no-cell': () => 'A cell is missing',
    'not-a-cell': ({ given }: Given) => `Cells run from 0 to 8, not ${given}`,
    'unreadable-move': ({ given }: Given) => `${given} is not a number and a cell, such as 5@4`,
    'unreadable-tile': ({ given }: Given) => `${given} is not a tile's number`,
  },
  'wrong-player': {
    'out-of-turn': ({ toMove, given }: Given & { toMove: Player }) => `The player to move is ${toMove}, not ${given}`,
  },
  'wrong-number': {
    'other-tile': ({ what, tile, number }: What & Written & { tile: number }) => `${what} holds the ${tile}, not ${number}`,
    'odd-needed': ({ number }: Written) => `This turn takes an odd number, not ${number}`,
    'even-needed': ({ number }: Written) => `This turn takes an even number, not ${number}`,
  },
  'cell-taken': {
    'tile-taken': ({ number }: Written) => `The ${number} is already taken`,
    'cell-taken': ({ what }: What) => `${what} is already taken`,
  },
  'number-used': {
    'number-used': ({ number }: Written) => `The ${number} is already on the board`,
  },
  'game-over': {
    'game-over': () => 'The game is over',
  },
  'bad-game': {
    'not-games': ({ given }: Given) => `Expected a list of games, not ${given}`,
  },
  'series-over': {
    'series-over': ({ games }: { games: number }) => `The series was over after ${games} games`,
  },
  'bad-option': {
    'not-a-share': ({ given }: Given) => `mistakes must be a number from 0 to 1, not ${given}`,
  },
};

export const refuseNumber: Refuse<typeof OF_NUMBERS> = /* @__PURE__ */ refusals(OF_NUMBERS);
export const refuseBoard: Refuse<typeof OF_BOARDS> = /* @__PURE__ */ refusals(OF_BOARDS);
export const refuseMarks: Refuse<typeof OF_MARKS> = /* @__PURE__ */ refusals(OF_MARKS);
export const refusePlay: Refuse<typeof OF_PLAY> = /* @__PURE__ */ refusals(OF_PLAY);

export type OwnFault =
  FaultOf<typeof OF_NUMBERS> | FaultOf<typeof OF_BOARDS> | FaultOf<typeof OF_MARKS> | FaultOf<typeof OF_PLAY>;
