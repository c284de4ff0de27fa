import { type HistoryEntry, historyOf, type Resignation, rewindLog, undoLog } from '@games/core';
import type { Roll } from '../rules/ball';
import type { Edit } from './edits';
import { type Game, RULEBOOK } from './rulebook';
import { type Bowler, bowlerUp, type Lane } from './turns';

function actorOf(lane: Lane, entry: Game['moves'][number]): number | null {
  if (typeof entry === 'object' && ('roll' in entry || 'resign' in entry)) return entry.player;
  return typeof entry === 'object' && 'edit' in entry ? null : lane.bowlers.indexOf(bowlerUp(lane) as Bowler);
}

/**
 * Every ball and resignation with the seat that its bowler had then, and every edit with `null`, oldest first.
 * @example
 * history(play(newGame(), 7)); // => [{ actor: 0, move: 7 }]
 */
export function history(game: Game): HistoryEntry<Roll | Resignation | Edit>[] {
  return historyOf(RULEBOOK, game, actorOf).map(({ actor, move }) => ({
    actor,
    move: typeof move === 'object' && 'roll' in move ? move.roll : move,
  }));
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
