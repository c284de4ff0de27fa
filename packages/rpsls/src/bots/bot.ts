import { oneOf, type Random, readOptions, readRandom, under } from '@games/core';
import { type Game, type Status, status } from '../game';
import type { Move } from '../match';
import { opponent, type Player, readPlayer } from '../players';
import { checkMayChoose } from '../read-move';
import { refusePlay } from '../sentences';
import { follow } from './follow';
import { adaptive, uniform } from './strategies';

/**
 * The levels, weakest first.
 * @example
 * LEVELS; // => ['random', 'adaptive']
 */
export const LEVELS = /* @__PURE__ */ Object.freeze(['random', 'adaptive'] as const);

/**
 * `random` chooses uniformly. `adaptive` starts from what people tend to do, and learns the opponent's habits.
 */
export type Level = (typeof LEVELS)[number];

/** The options of `createBot`. */
export interface BotOptions {
  /** Whom the bot plays for, by name or seat: `b` unless given. */
  readonly player?: Player | number | undefined;
  /** `Math.random` unless given. */
  readonly random?: Random | undefined;
  /**
   * Earlier matches against the same opponent, oldest first, with the bot as the same player. `adaptive`
   * learns the finished rounds of those that are of the variant it is asked to play.
   */
  readonly earlier?: readonly Game[] | undefined;
}

/** Chooses its player's move. Throws `game-over` or `already-chosen` if that player has none. */
export type Bot = (game: Game) => Move;

function readEarlier(given: unknown = []): Status[] {
  if (!Array.isArray(given)) refusePlay('not-matches', { given }, { path: ['earlier'] });
  return Array.from(given, (match, i) => under(['earlier', i], () => status(match)));
}

/**
 * An opponent for either variant. It goes by the finished rounds alone, so it may choose first or second.
 * @example
 * let game = newGame({ variant: 'classic' });
 * for (let round = 0; round < 4; round++) game = playRound(game, 'rock', 'rock');
 * createBot('adaptive')(game); // => { player: 'b', weapon: 'paper' }
 */
export function createBot(level: Level, options?: BotOptions): Bot {
  // A level has no default.
  const newStrategy = { random: uniform, adaptive }[oneOf(level ?? null, LEVELS, 'The level')];
  const {
    player: seat,
    random: source = Math.random,
    earlier,
  } = readOptions(options, 'player', 'random', 'earlier');
  const player = readPlayer(oneOf(seat, ['b', 'a', 1, 0], 'The player', 'player'));
  const random = readRandom(source);
  const matches = readEarlier(earlier);
  const read = follow(player, (variant) => {
    const strategy = newStrategy(variant);
    const rounds = matches.flatMap((match) => (match.variant === variant ? match.rounds : []));
    for (const round of rounds) strategy.learn(round[player], round[opponent(player)]);
    return strategy;
  });
  return (game) => {
    const { match, strategy } = read(game);
    checkMayChoose(match, player);
    return { player, weapon: strategy.choose(random) };
  };
}
