import { oneOf, pickOne, type Random, readOptions, readRandom } from '@games/core';
import type { Game } from '../game';
import type { Move } from '../round';
import { type Choices, choicesOf, rateMoves } from './choices';
import { planOf } from './plans';
import { type RankedMove, type RankOptions, rankChoices, readEffort } from './rank';

/**
 * The levels, weakest first.
 * @example
 * LEVELS; // => ['random', 'greedy', 'expert']
 */
export const LEVELS = /* @__PURE__ */ Object.freeze(['random', 'greedy', 'expert'] as const);

/** `random` plays anything, `greedy` takes the most points this round, and `expert` plays for the end. */
export type Level = (typeof LEVELS)[number];

/** The options of `createBot`. Only `expert` spends `effort`. */
export interface BotOptions extends RankOptions {
  /** Chooses among moves that the bot likes equally: `Math.random` unless given. */
  readonly random?: Random | undefined;
}

/** Chooses one placement, or the pass. Throws `wrong-phase` before the roll and `game-over` at the end. */
export type Bot = (game: Game) => Move;

function favourites(ranked: RankedMove[]): Move[] {
  return ranked.filter(({ expected }) => expected === ranked[0]?.expected).map(({ move }) => move);
}

function greedyMoves(choices: Choices): Move[] {
  const asIfLast = { ...choices.outlook, roundsLeft: 0 };
  // Less than a point for writing both dice settles ties against dropping one.
  return favourites(
    rateMoves(choices, ({ entries }) => planOf(asIfLast, entries).expected + entries.length / 4),
  );
}

const CANDIDATES: Readonly<Record<Level, (choices: Choices, effort: number) => readonly Move[]>> = {
  random: ({ moves }) => moves,
  greedy: greedyMoves,
  expert: (choices, effort) => favourites(rankChoices(choices, effort)),
};

/**
 * A player for any size of grid, to ask whenever there are dice to place. It keeps nothing between moves.
 * @example
 * const game = play(newGame(), { type: 'roll', dice: [3, 4] });
 * createBot('expert', { random: seededRandom(1) })(game).type; // => 'place'
 */
export function createBot(level: Level, options?: BotOptions): Bot {
  // A level has no default.
  const candidates = CANDIDATES[oneOf(level ?? null, LEVELS, 'The level')];
  const { random: source = Math.random, effort: given } = readOptions(options, 'random', 'effort');
  const random = readRandom(source);
  const effort = readEffort(given);
  return (game) => pickOne(candidates(choicesOf(game), effort), random);
}
