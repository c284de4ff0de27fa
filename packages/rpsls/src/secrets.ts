// What may be shown of a match while a choice is secret.
import { checkViewer, type HistoryEntry, historyOf, readLog, replayOf } from '@games/core';
import { type Game, RULEBOOK } from './game';
import type { Match, Resigned } from './match';
import { PLAYERS, type Player, readPlayer } from './players';
import type { Weapon } from './weapons';

/** Where the secret is in the log, if there is one: straight after the two choices of each finished round. */
function secretEntry({ secret, rounds }: Match): number | undefined {
  return secret && 2 * rounds.length;
}

/** A choice as everyone may see it: the weapon is `null` unless its round was finished. */
export interface ShownMove {
  readonly player: Player;
  readonly weapon: Weapon | null;
}

/**
 * Every move with the seat that made it, oldest first. It is safe to show to both players.
 * @example
 * history(play(newGame(), { player: 'b', weapon: 'rock' })); // => [{ actor: 1, move: { player: 'b', weapon: null } }]
 */
export function history(game: Game): HistoryEntry<ShownMove | Resigned>[] {
  const secret = secretEntry(replayOf(RULEBOOK, game).position);
  return historyOf(RULEBOOK, game, (_, { player }) => PLAYERS.indexOf(player)).map(
    ({ actor, move }, entry) => ({
      actor,
      move: entry === secret ? { player: move.player, weapon: null } : move,
    }),
  );
}

/**
 * What a player has chosen in the open round, or `null`. Show it to that player alone.
 * @example
 * choiceOf(play(newGame(), { player: 'b', weapon: 'rock' }), 'b'); // => 'rock'
 */
export function choiceOf(game: Game, player: Player | number): Weapon | null {
  const { secret } = replayOf(RULEBOOK, game).position;
  return readPlayer(player, []) === secret?.player ? secret.weapon : null;
}

/**
 * The match as a seat or an onlooker may see it. Another's open choice is left out, also after a
 * resignation, so only the true match's `status` says who has chosen.
 * @example
 * withoutSecrets(play(newGame(), { player: 'b', weapon: 'rock' }), 0); // => newGame()
 */
export function withoutSecrets(game: Game, seat?: number): Game;
export function withoutSecrets(game: Game, given?: number, list?: unknown): Game {
  // In `games.map(withoutSecrets)` the index is no seat, and must not be shown that seat's choice.
  const seat = Array.isArray(list) ? undefined : given;
  const { moves, position: match } = replayOf(RULEBOOK, game);
  checkViewer(seat, PLAYERS.length);
  if (!match.secret || PLAYERS.indexOf(match.secret.player) === seat) return game;
  const secret = secretEntry(match);
  return readLog(RULEBOOK, { ...game, moves: moves.filter((_, entry) => entry !== secret) });
}
