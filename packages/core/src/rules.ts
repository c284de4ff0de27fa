import type { Details, Refusal, RulesError } from './errors';

/** Who may move: a seat counted from 0, or `'chance'`, whose legal moves are all equally likely. */
export type Actor = number | 'chance';

/** A place at the table. When the game is over, the highest score has won. */
export interface Seat {
  /** Where several seats may move at once, a move's `player` field holds this name. */
  readonly name: string;
  readonly score: number;
}

/** The shape that every library's main entry has, for code that serves any game. */
export interface Rules<Game, Move, Options = never, Status extends { over: boolean } = { over: boolean }> {
  newGame(options?: Options): Game;
  play(game: Game, move: Move): Game;
  moveError(game: Game, move: unknown): Refusal | undefined;
  legalMoves(game: Game): readonly Move[];
  actors(game: Game): readonly Actor[];
  seats(game: Game): readonly Seat[];
  status(game: Game): Status;
  undo(game: Game): Game;
  restore(value: unknown): Game;
  isRulesError(value: unknown): boolean;
}

/** One step of a game: what one `undo` takes back. */
export interface HistoryEntry<Move> {
  /** The seat at that time, `'chance'`, or `null` for an edit. */
  actor: Actor | null;
  move: Move;
}

/**
 * `Rules`, and what an app needs to show, replay and take typed moves in any game. Every library's main entry
 * is one. `Shown` is a move in the history, which may be an edit or keep a secret.
 */
export interface Library<
  Game,
  Move,
  Options = never,
  Status extends { over: boolean } = { over: boolean },
  Shown = unknown,
> extends Rules<Game, Move, Options, Status> {
  history(game: Game): readonly HistoryEntry<Shown>[];
  rewind(game: Game, entries: number): Game;
  formatMove(move: Move | Shown): string;
  parseMove(text: string, game: Game): Move;
  winners(game: Game): readonly number[];
  moveError(game: Game, move: unknown): (Refusal & { readonly details: Details }) | undefined;
  isRulesError(value: unknown): value is RulesError & { readonly details?: Details };
}
