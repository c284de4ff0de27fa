import {
  type Actor,
  type CommonStatus,
  checkViewer,
  extendLog,
  type HistoryEntry,
  historyOf,
  type Log,
  newLog,
  type Refusal,
  type Resignation,
  type Rulebook,
  readOptions,
  refusalOf,
  replayOf,
  restoreLog,
  rewindLog,
  type Seat,
  undoLog,
  winnersOf,
} from '@games/core';
import { allRolls } from './dice';
import type { ErrorCode, ErrorPlace, Fault } from './errors';
import { type GridScore, gridScoreOf } from './points';
import { PLAYER, readLegalMove } from './read-move';
import {
  blockedCells,
  type Cell,
  emptyPosition,
  type Move,
  makeMove,
  openCells,
  type Phase,
  type Position,
  phaseOf,
} from './round';
import { isSize } from './score';
import { refusePlay } from './sentences';

const FORMATS = ['fullhouse-dice/1', 'fullhouse-dice/2'] as const;

/** The options of `newGame`. */
export interface Options {
  /** The grid's side, from 3 to 7; the default is 5. */
  readonly size?: number | undefined;
  /** Never given. It keeps a `status` from compiling as options. */
  readonly over?: never;
}

/** A game, as plain JSON. Read it through `status`: its fields are not API. */
export type Game = Log<(typeof FORMATS)[number], { readonly size: number }, Move | Resignation>;

/** All that a screen needs. */
export interface Status extends CommonStatus {
  phase: Phase;
  /** From 1: the coming round in the `roll` phase, and the one that it ended in when the game is over. */
  round: number;
  rounds: number;
  /** The two dice in the `place` phase; otherwise none. */
  dice: { value: number; used: boolean }[];
  /** The empty cells in the row and column of this round's first die. */
  blocked: Cell[];
  /** The grid's side. */
  size: number;
  /** Its rows, with `null` for an empty cell. */
  grid: (number | null)[][];
  /** What `scoreGrid` gives for the grid. */
  score: GridScore;
  /** The rolls, placements and passes, in order. A resignation is in `resigned`. */
  moves: Move[];
}

export const RULEBOOK: Rulebook<Game, Position> = {
  formats: FORMATS,
  readOptions(options): Game['options'] {
    const { size = 5 } = readOptions(options, 'size');
    return isSize(size) ? { size } : refusePlay('not-a-size', { given: size }, { path: ['size'] });
  },
  start: ({ size }) => emptyPosition(size),
  advance(position, given): Game['moves'][number] {
    const move = readLegalMove(position, given);
    makeMove(position, move);
    return move;
  },
};

/**
 * The empty game.
 * @example
 * status(newGame()).rounds; // => 13
 */
export function newGame(options?: Options): Game {
  return newLog(RULEBOOK, options);
}

/**
 * The game after a roll, a placement, a pass or a resignation.
 * @example
 * const rolled = play(newGame(), { type: 'roll', dice: [3, 5] });
 * status(play(rolled, { type: 'place', die: 1, row: 0, column: 4 })).grid[0]; // => [null, null, null, null, 5]
 */
export function play(game: Game, move: Move | Resignation): Game {
  return extendLog(RULEBOOK, game, move);
}

/**
 * Why `play` would refuse a move, or `undefined` if it is legal.
 * @example
 * moveError(newGame(), { type: 'pass' })?.message; // => 'Round 1: roll the dice first'
 */
export function moveError(game: Game, move: unknown): (Refusal<ErrorCode> & ErrorPlace & Fault) | undefined {
  return refusalOf(() => play(game, move as Move));
}

/**
 * The 36 rolls, or else every placement and then the pass.
 * @example
 * legalMoves(play(newGame(), rollDice())).length; // => 51
 */
export function legalMoves(game: Game): Move[] {
  const { position } = replayOf(RULEBOOK, game);
  const phase = phaseOf(position);
  if (phase !== 'place') return phase === 'roll' ? allRolls() : [];
  const placements = [0, 1]
    .filter((die) => die !== position.placed?.die)
    .flatMap((die) => openCells(position).map((cell): Move => ({ type: 'place', die, ...cell })));
  return [...placements, { type: 'pass' }];
}

/**
 * The round, the dice, the grid, its score and the moves so far.
 * @example
 * status(play(newGame(), { type: 'roll', dice: [3, 5] })).dice[0]; // => { value: 3, used: false }
 */
export function status(game: Game): Status {
  const { position, moves } = replayOf(RULEBOOK, game);
  const { grid, rounds, finished, dice, placed, resigned } = position;
  const phase = phaseOf(position);
  return {
    over: phase === 'over',
    resigned: resigned ? [0] : [],
    phase,
    round: Math.min(finished + 1, rounds),
    rounds,
    dice: dice?.map((value, die) => ({ value, used: die === placed?.die })) ?? [],
    blocked: blockedCells(position),
    size: grid.length,
    grid: grid.map((row) => [...row]),
    score: gridScoreOf(grid),
    // The moves are frozen, so they can be shared.
    moves: moves.filter((move) => 'type' in move),
  };
}

/**
 * Chance when the dice are to be rolled, seat 0 when they are to be placed, nobody at the end.
 * @example
 * actors(newGame()); // => ['chance']
 */
export function actors(game: Game): Actor[] {
  const phase = phaseOf(replayOf(RULEBOOK, game).position);
  return phase === 'over' ? [] : [phase === 'roll' ? 'chance' : 0];
}

/**
 * The one player, with the grid's total.
 * @example
 * seats(newGame()); // => [{ name: 'player', score: 0 }]
 */
export function seats(game: Game): Seat[] {
  return [{ name: PLAYER, score: status(game).score.total }];
}

/**
 * Seat 0 when the game is over, since it has no rival. None before that, or after a resignation.
 * @example
 * winners(newGame()); // => []
 */
export function winners(game: Game): number[] {
  return winnersOf(status(game), seats(game));
}

/**
 * Every move, oldest first: the rolls by `'chance'`, the rest by seat 0.
 * @example
 * history(play(newGame(), { type: 'roll', dice: [3, 5] })); // => [{ actor: 'chance', move: { type: 'roll', dice: [3, 5] } }]
 */
export function history(game: Game): HistoryEntry<Move | Resignation>[] {
  return historyOf(RULEBOOK, game, (_, move) => ('dice' in move ? 'chance' : 0));
}

/**
 * The game after the first `entries` of its history. Keep the longer game to redo.
 * @example
 * rewind(play(newGame(), rollDice()), 0); // => newGame()
 */
export function rewind(game: Game, entries: number): Game {
  return rewindLog(RULEBOOK, game, entries);
}

/**
 * The game before the last move, which may be a roll. The empty game stays as it is.
 * @example
 * status(undo(play(newGame(), rollDice()))).phase; // => 'roll'
 */
export function undo(game: Game): Game {
  return undoLog(RULEBOOK, game);
}

/**
 * A game from untrusted JSON text or a parsed value, checked move by move.
 * @example
 * status(restore(JSON.stringify(newGame({ size: 3 })))).rounds; // => 5
 */
export function restore(value: unknown): Game {
  return restoreLog(RULEBOOK, value);
}

/**
 * The game as a seat or an onlooker may see it. Nothing in it is secret, so that is the game itself.
 * @example
 * withoutSecrets(newGame(), 0); // => newGame()
 */
export function withoutSecrets(game: Game, seat?: number): Game {
  checkViewer(seat, seats(game).length);
  return game;
}
