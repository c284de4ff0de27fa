import {
  type CommonStatus,
  extendLog,
  extendLogBy,
  type Log,
  newLog,
  type Refusal,
  type Resignation,
  type Rulebook,
  refusalOf,
  replayOf,
  restoreLog,
  rewindLog,
  type Seat,
  undoLog,
  winnerOf,
  winnersOf,
} from '@games/core';
import type { ErrorCode, ErrorPlace, Fault } from './errors';
import { isOver, type Match, type Move, makeMove, type Resigned, type Round } from './match';
import { PLAYERS, type Player } from './players';
import { checkMayChoose, inRound, readLegalMove } from './read-move';
import { MAX_ROUNDS, type Options, readMatchOptions } from './read-options';
import { checkWeapon } from './read-weapon';
import { type Variant, type Weapon, weaponsOf } from './weapons';

const FORMATS = ['rpsls/1', 'rpsls/2'] as const;

/** A match, as plain JSON. It holds the open round's secret: send players its `withoutSecrets` instead. */
export type Game = Log<(typeof FORMATS)[number], Options & { readonly variant: Variant }, Move | Resigned>;

/** All that a screen needs, and nothing that is secret. */
export interface Status extends CommonStatus {
  /** `null` during play and on a draw. */
  winner: Player | null;
  /** The rounds that each has won. */
  scores: Record<Player, number>;
  /** Rounds still to play; `null` under `firstTo`. */
  remaining: number | null;
  /** The wins that take the match; `null` if it has a fixed number of rounds. */
  firstTo: number | null;
  /** The finished rounds. */
  rounds: Round[];
  /** Who has chosen in the open round. */
  chosen: Record<Player, boolean>;
  variant: Variant;
  /** The weapons of this variant. */
  weapons: Weapon[];
}

export const RULEBOOK: Rulebook<Game, Match> = {
  formats: FORMATS,
  readOptions: readMatchOptions,
  start: ({ variant, rounds: limit = MAX_ROUNDS, firstTo = Infinity }) => ({
    weapons: weaponsOf(variant),
    limit,
    firstTo,
    rounds: [],
    scores: { a: 0, b: 0 },
  }),
  advance(match, given): Game['moves'][number] {
    const move = readLegalMove(match, given);
    makeMove(match, move);
    return move;
  },
};

/**
 * The empty match.
 * @example
 * status(newGame({ rounds: 3 })).remaining; // => 3
 */
export function newGame(options?: Options): Game {
  return newLog(RULEBOOK, options);
}

/**
 * The match after one player's choice. Either may choose first; the second choice ends the round.
 * A resignation must name its player.
 * @example
 * status(play(newGame(), { player: 'b', weapon: 'rock' })).chosen; // => { a: false, b: true }
 */
export function play(game: Game, move: Move<Player | number> | Resignation): Game {
  return extendLog(RULEBOOK, game, move);
}

/**
 * The match after both players' choices. That is two moves, so it takes two `undo`s. A round in which
 * either has already chosen is refused.
 * @example
 * status(playRound(newGame(), 'spock', 'paper')).scores; // => { a: 0, b: 1 }
 */
export function playRound(game: Game, a: Weapon, b: Weapon): Game {
  const match = replayOf(RULEBOOK, game).position;
  for (const player of PLAYERS) checkMayChoose(match, player);
  return extendLogBy(RULEBOOK, game, [
    { player: 'a', weapon: inRound(match, () => checkWeapon(a, match.weapons)) },
    { player: 'b', weapon: inRound(match, () => checkWeapon(b, match.weapons)) },
  ]);
}

/**
 * Why `play` would refuse a move, or `undefined` if it is legal.
 * @example
 * moveError(newGame(), { player: 'a', weapon: 'well' })?.code; // => 'bad-weapon'
 */
export function moveError(game: Game, move: unknown): (Refusal<ErrorCode> & ErrorPlace & Fault) | undefined {
  return refusalOf(() => play(game, move as Move));
}

function endingOf(match: Match): CommonStatus {
  return { over: isOver(match), resigned: match.resigned ? [PLAYERS.indexOf(match.resigned)] : [] };
}

function seatsOf({ scores }: Match): { name: Player; score: number }[] {
  return PLAYERS.map((name) => ({ name, score: scores[name] }));
}

/**
 * The scores, the finished rounds and who has chosen, but not what.
 * @example
 * status(playRound(newGame(), 'rock', 'lizard')).rounds; // => [{ a: 'rock', b: 'lizard', winner: 'a' }]
 */
export function status(game: Game): Status {
  const { options, position: match } = replayOf(RULEBOOK, game);
  const { scores, rounds, secret, weapons } = match;
  const ending = endingOf(match);
  const remaining = ending.over ? 0 : match.limit - rounds.length;
  return {
    ...ending,
    winner: winnerOf(ending, seatsOf(match)),
    scores: { ...scores },
    remaining: options.firstTo ? null : remaining,
    firstTo: options.firstTo ?? null,
    rounds: rounds.map(({ a, b, winner }) => ({ a, b, winner })),
    chosen: { a: secret?.player === 'a', b: secret?.player === 'b' },
    variant: options.variant,
    weapons: [...weapons],
  };
}

function stillToChoose(match: Match): Player[] {
  return PLAYERS.filter((player) => !isOver(match) && player !== match.secret?.player);
}

/**
 * Every weapon, for each player who has still to choose.
 * @example
 * legalMoves(newGame({ variant: 'classic' })).length; // => 6
 */
export function legalMoves(game: Game): Move[] {
  const match = replayOf(RULEBOOK, game).position;
  return stillToChoose(match).flatMap((player) => match.weapons.map((weapon) => ({ player, weapon })));
}

/**
 * The seats that have still to choose: 0 for `a`, 1 for `b`.
 * @example
 * actors(newGame()); // => [0, 1]
 */
export function actors(game: Game): number[] {
  return stillToChoose(replayOf(RULEBOOK, game).position).map((player) => PLAYERS.indexOf(player));
}

/**
 * Both players, with the rounds each has won.
 * @example
 * seats(playRound(newGame(), 'paper', 'rock')); // => [{ name: 'a', score: 1 }, { name: 'b', score: 0 }]
 */
export function seats(game: Game): Seat[] {
  return seatsOf(replayOf(RULEBOOK, game).position);
}

/**
 * The winner's seat, both seats on a draw, and none before the end.
 * @example
 * winners(playRound(newGame({ rounds: 1 }), 'rock', 'rock')); // => [0, 1]
 */
export function winners(game: Game): number[] {
  const match = replayOf(RULEBOOK, game).position;
  return winnersOf(endingOf(match), seatsOf(match));
}

/**
 * The match after the first `entries` of its history, two for each round. Keep the longer match to redo.
 * @example
 * rewind(playRound(newGame(), 'rock', 'paper'), 0); // => newGame()
 */
export function rewind(game: Game, entries: number): Game {
  return rewindLog(RULEBOOK, game, entries);
}

/**
 * The match before the last move. The empty match stays as it is.
 * @example
 * status(undo(playRound(newGame(), 'rock', 'paper'))).chosen; // => { a: true, b: false }
 */
export function undo(game: Game): Game {
  return undoLog(RULEBOOK, game);
}

/**
 * A match from untrusted JSON text or a parsed value, checked move by move.
 * @example
 * status(restore(JSON.stringify(playRound(newGame(), 'rock', 'rock')))).remaining; // => 4
 */
export function restore(value: unknown): Game {
  return restoreLog(RULEBOOK, value);
}
