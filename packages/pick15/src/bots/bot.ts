import { draw, oneOf, pickOne, type Random, readOptions, readRandom } from '@games/core';
import { type Game, status } from '../game';
import type { Move } from '../position';
import { refusePlay } from '../sentences';
import { Board } from './board';
import { perfectMoves, smartMoves } from './levels';

/**
 * The levels, weakest first.
 * @example
 * LEVELS; // => ['random', 'smart', 'perfect']
 */
export const LEVELS = /* @__PURE__ */ Object.freeze(['random', 'smart', 'perfect'] as const);

/** `random` plays anything, `smart` looks one reply ahead, and `perfect` searches to the end. */
export type Level = (typeof LEVELS)[number];

/** The options of `createBot`. */
export interface BotOptions {
  /** Chooses among moves that the bot likes equally: `Math.random` unless given. */
  readonly random?: Random | undefined;
  /** The share of its moves that the bot picks at random, from 0 to 1. The default is 0. */
  readonly mistakes?: number | undefined;
}

/** Chooses a move for whoever is to move. Throws `game-over` if nobody is. */
export type Bot = (game: Game) => Move;

const CANDIDATES: Readonly<Record<Level, (board: Board) => Move[]>> = {
  random: (board) => board.moves(),
  smart: smartMoves,
  perfect: perfectMoves,
};

function readMistakes(given: unknown = 0): number {
  if (typeof given === 'number' && given >= 0 && given <= 1) return given;
  refusePlay('not-a-share', { given }, { path: ['mistakes'] });
}

/**
 * An opponent for any variant and either side. It keeps nothing between moves.
 * @example
 * createBot('perfect')(newGame({ variant: 'free' })); // => { cell: 4, number: 5 }
 */
export function createBot(level: Level, options?: BotOptions): Bot {
  // A level has no default.
  const candidates = CANDIDATES[oneOf(level ?? null, LEVELS, 'The level')];
  const { random: source = Math.random, mistakes: given } = readOptions(options, 'random', 'mistakes');
  const random = readRandom(source);
  const mistakes = readMistakes(given);
  return (game) => {
    if (status(game).over) refusePlay('game-over', {});
    const errs = mistakes > 0 && draw(random) < mistakes;
    return pickOne((errs ? CANDIDATES.random : candidates)(new Board(game)), random);
  };
}
