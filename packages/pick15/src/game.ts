import {
  type CommonStatus,
  checkViewer,
  extendLog,
  type HistoryEntry,
  historyOf,
  type Log,
  newLog,
  oneOf,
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
import type { ErrorCode, ErrorPlace, Fault } from './errors';
import type { Verdict } from './judge';
import { PLAYERS, type Player, playerAfter, readFirst } from './players';
import {
  type Cell,
  type Claim,
  emptyPosition,
  isOver,
  lastBoard,
  type Move,
  makeMove,
  movesAt,
  type Position,
  playerToMove,
  VARIANTS,
  type Variant,
} from './position';
import { readLegalMove } from './read-move';
import { TILES, winningLines } from './square';

const FORMATS = ['pick15/1', 'pick15/2'] as const;

/** The options of `newGame`. The defaults are `classic` and `red`. */
export interface Options {
  readonly variant?: Variant | undefined;
  readonly first?: Player | undefined;
  /** Never given. It keeps a `status` from compiling as options. */
  readonly over?: never;
}

/** A game, as plain JSON. Read it through `status`: its fields are not API. */
export type Game = Log<
  (typeof FORMATS)[number],
  { readonly variant: Variant; readonly first: Player },
  Move | Resignation<Player>
>;

/** All that a screen needs. */
export interface Status extends CommonStatus, Verdict {
  variant: Variant;
  first: Player;
  /** `null` when the game is over. */
  toMove: Player | null;
  /** Nine cells, row by row. */
  board: Cell[];
  /** The numbers played, in order. A resignation is in `resigned`. */
  moves: Move[];
}

export const RULEBOOK: Rulebook<Game, Position> = {
  formats: FORMATS,
  readOptions(options): Game['options'] {
    const { variant, first } = readOptions(options, 'variant', 'first');
    return { variant: oneOf(variant, VARIANTS, 'The variant', 'variant'), first: readFirst(first) };
  },
  start: ({ variant, first }) => emptyPosition(variant, first),
  advance(position, given): Game['moves'][number] {
    const move = readLegalMove(position, given);
    makeMove(position, move);
    return move;
  },
};

/**
 * The empty game.
 * @example
 * status(newGame({ first: 'blue' })).toMove; // => 'blue'
 */
export function newGame(options?: Options): Game {
  return newLog(RULEBOOK, options);
}

/**
 * The game after a move. In `classic` the tile's number alone will do, or `{ cell }`. A move that has a `player`
 * is refused unless that is the colour or the seat of whoever is to move. Either player may resign.
 * @example
 * status(play(newGame(), 5)).board[4]; // => { number: 5, owner: 'red' }
 * play(newGame(), { cell: 4 }); // => play(newGame(), 5)
 */
export function play(game: Game, move: Move | Claim | number | Resignation): Game {
  return extendLog(RULEBOOK, game, move);
}

/**
 * Why `play` would refuse a move, or `undefined` if it is legal.
 * @example
 * moveError(play(newGame(), 5), 5)?.details; // => { reason: 'tile-taken', number: 5 }
 */
export function moveError(game: Game, move: unknown): (Refusal<ErrorCode> & ErrorPlace & Fault) | undefined {
  return refusalOf(() => play(game, move as Move));
}

/**
 * Every move that can be played now, by cell and then by number.
 * @example
 * legalMoves(newGame({ variant: 'numerical' })).length; // => 45
 */
export function legalMoves(game: Game): Move[] {
  return movesAt(replayOf(RULEBOOK, game).position);
}

/**
 * The board, whose turn it is, the result and the moves so far.
 * @example
 * status([2, 9, 7, 5, 6].reduce(play, newGame())).lines; // => [{ cells: [0, 1, 2], numbers: [2, 7, 6] }]
 */
export function status(game: Game): Status {
  const { options, moves, position } = replayOf(RULEBOOK, game);
  const { variant, first } = options;
  const { turn, winner, resigned } = position;
  const over = isOver(position);
  const board = TILES.map((tile): Cell => ({ number: variant === 'classic' ? tile : null, owner: null }));
  // A resignation can only come last, and takes no turn. The moves are frozen, so they can be shared.
  const played = moves.slice(0, turn) as Move[];
  for (let i = 0; i < turn; i++) {
    const { cell, number } = played[i] as Move;
    const taken = board[cell] as Cell;
    taken.number = number;
    taken.owner = playerAfter(i, first);
  }
  return {
    over,
    winner,
    resigned: resigned ? [PLAYERS.indexOf(resigned)] : [],
    toMove: over ? null : playerToMove(position),
    board,
    lines: winner ? winningLines(lastBoard(position)) : [],
    variant,
    first,
    moves: played,
  };
}

/**
 * The seat to move, 0 for red or 1 for blue; none when the game is over.
 * @example
 * actors(newGame({ first: 'blue' })); // => [1]
 */
export function actors(game: Game): number[] {
  const { toMove } = status(game);
  return toMove ? [PLAYERS.indexOf(toMove)] : [];
}

/**
 * Red and blue, with a score of 1 for the winner.
 * @example
 * seats(newGame()); // => [{ name: 'red', score: 0 }, { name: 'blue', score: 0 }]
 */
export function seats(game: Game): Seat[] {
  const { winner } = status(game);
  return PLAYERS.map((name) => ({ name, score: name === winner ? 1 : 0 }));
}

/**
 * The winner's seat, both seats on a draw, and none before the end.
 * @example
 * winners([2, 9, 7, 5, 6].reduce(play, newGame())); // => [0]
 */
export function winners(game: Game): number[] {
  return winnersOf(status(game), seats(game));
}

/**
 * Every move with the seat that made it, oldest first.
 * @example
 * history(play(newGame(), 5)); // => [{ actor: 0, move: { cell: 4, number: 5 } }]
 */
export function history(game: Game): HistoryEntry<Move | Resignation<Player>>[] {
  return historyOf(RULEBOOK, game, (position, { player }) =>
    PLAYERS.indexOf((player as Player | undefined) ?? playerToMove(position)),
  );
}

/**
 * The game after the first `entries` of its history. Keep the longer game to redo.
 * @example
 * rewind([5, 2, 8].reduce(play, newGame()), 1); // => play(newGame(), 5)
 */
export function rewind(game: Game, entries: number): Game {
  return rewindLog(RULEBOOK, game, entries);
}

/**
 * The game before the last move. The empty game stays as it is.
 * @example
 * status(undo(play(newGame(), 5))).toMove; // => 'red'
 */
export function undo(game: Game): Game {
  return undoLog(RULEBOOK, game);
}

/**
 * A game from untrusted JSON text or a parsed value, checked move by move.
 * @example
 * status(restore(JSON.stringify(play(newGame(), 5)))).toMove; // => 'blue'
 */
export function restore(value: unknown): Game {
  return restoreLog(RULEBOOK, value);
}

/**
 * The game as a seat or an onlooker may see it. Pick15 has no secret, so that is the game itself.
 * @example
 * withoutSecrets(newGame(), 0); // => newGame()
 */
export function withoutSecrets(game: Game, seat?: number): Game {
  checkViewer(seat, seats(game).length);
  return game;
}
