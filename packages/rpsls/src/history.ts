import { type HistoryEntry, historyOf, replayOf, rewindLog, undoLog } from '@games/core';
import { type Game, RULEBOOK } from './game';
import { checkPlayer, PLAYERS, type Player } from './match';
import type { Weapon } from './weapons';

/** A move as everyone may see it: the weapon is `null` while the round is open. */
export interface ShownMove {
  readonly player: Player;
  readonly weapon: Weapon | null;
}

/**
 * Every choice with the seat that made it, oldest first. It is safe to show to both players.
 * @example
 * history(play(newGame(), { player: 'b', weapon: 'rock' })); // => [{ actor: 1, move: { player: 'b', weapon: null } }]
 */
export function history(game: Game): HistoryEntry<ShownMove>[] {
  const entries: HistoryEntry<ShownMove>[] = historyOf(RULEBOOK, game, (_, { player }) =>
    PLAYERS.indexOf(player),
  );
  // Two choices make a round, so an odd one out is the secret.
  const open = entries.length % 2 ? entries.at(-1) : undefined;
  if (open) open.move = { player: open.move.player, weapon: null };
  return entries;
}

/**
 * What a player has chosen in the open round, or `null`. Show it to that player alone.
 * @example
 * choiceOf(play(newGame(), { player: 'b', weapon: 'rock' }), 'b'); // => 'rock'
 */
export function choiceOf(game: Game, player: Player): Weapon | null {
  const { secret } = replayOf(RULEBOOK, game).position;
  return checkPlayer(player) === secret?.player ? secret.weapon : null;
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
 * The match before the last choice. The empty match stays as it is.
 * @example
 * status(undo(playRound(newGame(), 'rock', 'paper'))).chosen; // => { a: true, b: false }
 */
export function undo(game: Game): Game {
  return undoLog(RULEBOOK, game);
}
