import { type HistoryEntry, historyOf, rewindLog, undoLog } from '@games/core';
import type { Edit } from './edits';
import type { Move } from './moves';
import { bowlerUp } from './order';
import { type Game, RULEBOOK } from './save';

/**
 * Every ball with the seat that its bowler had then, and every edit with `null`, oldest first.
 * @example
 * history(play(newGame(), 7)); // => [{ actor: 0, move: 7 }]
 */
export function history(game: Game): HistoryEntry<Move | Edit>[] {
  return historyOf(RULEBOOK, game, (lane) => lane.bowlers.indexOf(bowlerUp(lane))).map(({ actor, move }) => {
    if (typeof move !== 'object' || !('edit' in move)) return { actor, move };
    return move.edit === 'ball' ? { actor: move.player, move: move.roll } : { actor: null, move };
  });
}

/**
 * The game after the first `entries` of its history. Keep the longer game to redo.
 * @example
 * rewind([7, 2].reduce(play, newGame()), 1); // => play(newGame(), 7)
 */
export function rewind(game: Game, entries: number): Game {
  return rewindLog(RULEBOOK, game, entries);
}

/**
 * The game before the last ball or edit. The empty game stays as it is.
 * @example
 * status(undo(play(newGame(), 7))).players[0]?.rolls; // => []
 */
export function undo(game: Game): Game {
  return undoLog(RULEBOOK, game);
}
