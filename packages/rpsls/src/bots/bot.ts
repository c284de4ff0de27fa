import { type Loose, oneOf, type Random, readOptions, readRandom } from '@games/core';
import type { Game } from '../game';
import { advance, isOver, type Move, type Player } from '../match';
import { follow } from './follow';
import { adaptive, uniform } from './strategies';

/**
 * The levels, weakest first.
 * @example
 * LEVELS; // => ['random', 'adaptive']
 */
export const LEVELS = /* @__PURE__ */ Object.freeze(['random', 'adaptive'] as const);

/**
 * `random` chooses uniformly. `adaptive` learns the opponent's habits and counters them.
 * @example
 * const level: Level = 'adaptive';
 */
export type Level = (typeof LEVELS)[number];

/**
 * The options of `createBot`.
 * @example
 * const options: BotOptions = { player: 'a', random: seededRandom(1) };
 */
export interface BotOptions {
  /** Whom the bot plays for: `b` unless given. */
  readonly player?: Player;
  /** `Math.random` unless given. */
  readonly random?: Random;
}

/**
 * Chooses its player's move. Throws `game-over` or `already-chosen` if that player has none.
 * @example
 * const bot: Bot = createBot('random');
 */
export type Bot = (game: Game) => Move;

/**
 * An opponent for either variant. It goes by the finished rounds alone, so it may choose first or second.
 * @example
 * let game = newGame({ variant: 'classic' });
 * for (let round = 0; round < 4; round++) game = playRound(game, 'rock', 'rock');
 * createBot('adaptive')(game); // => { player: 'b', weapon: 'paper' }
 */
export function createBot(level: Level, options?: Loose<BotOptions>): Bot {
  // A level has no default.
  const newStrategy = { random: uniform, adaptive }[oneOf(level ?? null, LEVELS, 'The level')];
  const { player: seat, random: source = Math.random } = readOptions(options, 'player', 'random');
  const player = oneOf(seat, ['b', 'a'], 'The player');
  const random = readRandom(source);
  const read = follow(player, newStrategy);
  return (game) => {
    const { match, strategy } = read(game);
    if (isOver(match) || match.secret?.player === player) {
      // Throws, with the refusal that `play` gives any move of this player.
      advance(match, { player });
    }
    return { player, weapon: strategy.choose(random) };
  };
}
