import { isWhole } from './input';
import type { HistoryEntry } from './library';
import { type AnyLog, checkLog, type Rulebook, readLog, replayOf } from './log';
import { refuseGame } from './sentences';

/** Every move of the log, as a copy. `actorOf` is shown the position before the move. */
export function historyOf<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  actorOf: (position: Position, move: Game['moves'][number]) => HistoryEntry<unknown>['actor'],
): HistoryEntry<Game['moves'][number]>[] {
  const { options, moves } = replayOf(rulebook, game);
  const position = rulebook.start(options);
  return moves.map((move) => ({ actor: actorOf(position, move), move: rulebook.advance(position, move) }));
}

export function rewindLog<Game extends AnyLog, Position>(
  rulebook: Rulebook<Game, Position>,
  game: Game,
  entries: number,
): Game {
  checkLog(rulebook.formats, game);
  const most = game.moves.length;
  if (!isWhole(entries, 0, most)) refuseGame('not-in-history', { most, given: entries });
  return readLog(rulebook, { ...game, moves: game.moves.slice(0, entries) });
}

export function undoLog<Game extends AnyLog, Position>(rulebook: Rulebook<Game, Position>, game: Game): Game {
  checkLog(rulebook.formats, game);
  return game.moves.length ? rewindLog(rulebook, game, game.moves.length - 1) : game;
}
