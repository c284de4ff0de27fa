import type { LogEntry, State } from 'boardgame.io';
import type { Table } from '../../table';
import type { Metadata } from '../internals';

/** A match as it was read. It has no `state` if there is no such match. */
export interface Match {
  readonly state?: State<Table>;
  readonly metadata?: Metadata;
  readonly log?: LogEntry[];
  readonly initialState?: State;
  /** Changes with every write, where the store can tell. */
  readonly version?: string;
}

/** What one message changes. The `entries` are added to the log. */
export interface Change {
  state?: State<Table>;
  entries?: LogEntry[];
  metadata?: Metadata;
}

/** How `guard` reads and writes the server's `db`. */
export interface Store {
  /** The `log` and `initialState` are read only for the `whole` match. */
  read(id: string, whole: boolean): Promise<Match>;
  /** The match's new `version`, or `false` if it has been written since it was read. */
  write(id: string, read: Match, change: Change): Promise<Pick<Match, 'version'> | false>;
  /** Where other processes can write: which of these matches no longer have these versions. */
  movedOn?(ids: readonly string[], versions: readonly unknown[]): Promise<string[]>;
}
