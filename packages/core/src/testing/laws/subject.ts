import type { Library } from '../../library';
import type { AnyLog } from '../../log';

export type Game = AnyLog;

/** A library under one set of options. */
export interface Subject {
  readonly rules: Library<Game, unknown, unknown>;
  readonly options: unknown;
  /** Every move that `legalMoves` could ever list under these options, and some near misses. */
  readonly candidates: readonly unknown[];
  /** Spells a move as an object, where it is not one. */
  asObject(move: unknown): object;
  /** Tests that something holds at some steps of random games, or at one of each if it is slow. `states` is the whole game. */
  law(name: string, holds: (game: Game, n: number, states: Game[]) => void, cost?: 'slow'): void;
}
