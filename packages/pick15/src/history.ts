import { type HistoryEntry, historyOf, rewindLog, undoLog } from '@games/core';
import { type Game, RULEBOOK } from './game';
import { PLAYERS, playerAfter } from './players';
import type { Move } from './position';

/**
 * Every move with the seat that made it, oldest first.
 * @example
 * history(play(newGame(), 5)); // => [{ actor: 0, move: { cell: 4, number: 5 } }]
 */
export function history(game: Game): HistoryEntry<Move>[] {
  return historyOf(RULEBOOK, game, ({ turn, first }) => PLAYERS.indexOf(playerAfter(turn, first)));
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
