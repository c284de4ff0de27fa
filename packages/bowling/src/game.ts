import {
  type Log,
  movesOf,
  type Refusal,
  readOptions,
  refusalOf,
  restoreLog,
  type Seat,
  undoLog,
  withMoves,
} from '@games/core';
import type { Roll } from './ball';
import type { ErrorCode } from './errors';
import {
  advance,
  bowlerUp,
  bowlOnLane,
  checkName,
  checkPlayers,
  type Edit,
  type Lane,
  newBowler,
} from './lane';
import { rollsAt } from './next-ball';
import { type Scorecard, scorecardOf } from './scorecard';
import { isOver } from './turn';
import { readVariant, type ScoreOptions, STYLES, type Variant } from './variants';

const FORMAT = 'bowling/1';

/**
 * The options of `newGame`.
 * @example
 * const options: Options = { variant: 'duckpin', players: ['Ann', 'Bo'] };
 */
export interface Options extends ScoreOptions {
  /** The bowlers' names, in order of play. The default is one bowler, `Bowler`. */
  readonly players?: readonly string[];
}

/**
 * A lane's game, as plain JSON. Read it through `status`: its fields are not API.
 * @example
 * const game: Game = newGame();
 */
export type Game = Log<typeof FORMAT, Required<Options>, Roll | Edit>;

/**
 * All that a screen needs.
 * @example
 * const { players }: Status = status(newGame());
 */
export interface Status {
  over: boolean;
  /** The name with the highest score; `null` during play and on a tie. */
  winner: string | null;
  variant: Variant;
  /** By seat. With `{ variant }`, `rolls` suits `format`, `stats` and the other functions that read rolls. */
  players: { name: string; rolls: Roll[]; scorecard: Scorecard }[];
}

function laneOf(game: Game): Lane {
  const moves = movesOf(game, FORMAT);
  const style = STYLES[game.options.variant];
  const lane = { style, bowlers: game.options.players.map((name) => newBowler(name, style)), edits: 0 };
  for (const move of moves) advance(lane, move);
  return lane;
}

export function extend(game: Game, move: unknown, step: typeof advance = advance): Game {
  const checked = step(laneOf(game), move);
  return withMoves(game, [...game.moves, checked]);
}

/**
 * The empty game.
 * @example
 * status(newGame({ players: ['Ann', 'Bo'] })).players.length; // => 2
 */
export function newGame(options?: Options): Game {
  const { variant, players = ['Bowler'] } = readOptions(options, 'variant', 'players');
  return {
    format: FORMAT,
    options: { variant: readVariant(variant), players: Array.from(checkPlayers(players), checkName) },
    moves: [],
  };
}

/**
 * The game after a ball by the bowler who is up.
 * @example
 * actors(play(newGame({ players: ['Ann', 'Bo'] }), 10)); // => [1]
 */
export function play(game: Game, roll: Roll): Game {
  return extend(game, roll, bowlOnLane);
}

/**
 * Why `play` would refuse a roll, or `undefined` if it is legal.
 * @example
 * moveError(play(newGame(), 6), 7)?.message; // => 'Frame 1, ball 2: only 4 pins are standing, not 7'
 */
export function moveError(game: Game, move: unknown): Refusal<ErrorCode> | undefined {
  return refusalOf(() => play(game, move as Roll));
}

/**
 * The counts that the next ball can have, and `'F'` where fouls are scored.
 * @example
 * legalMoves(play(newGame(), 8)); // => [0, 1, 2, 'F']
 */
export function legalMoves(game: Game): (number | 'F')[] {
  return rollsAt(bowlerUp(laneOf(game)).turn);
}

/**
 * The seat that is up: the first bowler with the fewest finished frames. None when the game is over.
 * @example
 * actors(newGame()); // => [0]
 */
export function actors(game: Game): number[] {
  const lane = laneOf(game);
  const up = bowlerUp(lane);
  return isOver(up.turn) ? [] : [lane.bowlers.indexOf(up)];
}

/**
 * Each bowler's rolls and scorecard, and the result.
 * @example
 * status(play(newGame(), 7)).players[0]?.scorecard.total; // => 7
 */
export function status(game: Game): Status {
  const players = laneOf(game).bowlers.map((bowler) => ({
    name: bowler.name,
    rolls: bowler.balls.map(({ roll }) => roll),
    scorecard: scorecardOf(bowler),
  }));
  const over = players.every(({ scorecard }) => scorecard.over);
  const best = Math.max(...players.map(({ scorecard }) => scorecard.total));
  const [leader, tied] = players.filter(({ scorecard }) => scorecard.total === best);
  return {
    over,
    winner: over && leader && !tied ? leader.name : null,
    variant: game.options.variant,
    players,
  };
}

/**
 * Each bowler, with their points so far.
 * @example
 * seats(play(newGame({ players: ['Ann'] }), 7)); // => [{ name: 'Ann', score: 7 }]
 */
export function seats(game: Game): Seat[] {
  return status(game).players.map(({ name, scorecard }) => ({ name, score: scorecard.total }));
}

/**
 * The game before the last ball or edit. The empty game stays as it is.
 * @example
 * status(undo(play(newGame(), 7))).players[0]?.rolls; // => []
 */
export function undo(game: Game): Game {
  return undoLog(game, FORMAT);
}

/**
 * A game from untrusted JSON text or a parsed value, checked ball by ball.
 * @example
 * status(restore(JSON.stringify(play(newGame(), 7)))).players[0]?.rolls; // => [7]
 */
export function restore(value: unknown): Game {
  return restoreLog(value, FORMAT, newGame, laneOf, advance);
}
