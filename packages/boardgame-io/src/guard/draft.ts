import type { LogEntry, State } from 'boardgame.io';
import type { Table } from '../table';
import type { Metadata } from './internals';
import type { Change, Match } from './store/store';

const SYNCHRONOUS = 0;

/**
 * One match, standing in for the storage while boardgame.io handles a message. boardgame.io would read the match
 * twice, announce a move, and then write it in two parts. On a draft it only says what should change.
 */
export class Draft {
  readonly change: Change = {};
  /** What to tell the clients once the change is stored. */
  readonly news: (() => void)[] = [];

  constructor(public match: Match) {}

  type(): number {
    return SYNCHRONOUS;
  }

  fetch(): Match {
    // A server with no guard logged the moves, and a seat's next holder would be sent them.
    const log = this.match.log?.map(({ action, ...entry }) => ({
      ...entry,
      action: entry.redact ? { ...action, payload: { ...action.payload, args: null } } : action,
    }));
    return { ...this.match, log: log as LogEntry[] };
  }

  setState(_: string, state: State<Table>, entries: LogEntry[] = []): void {
    // Refused moves are the only ones that a player can send without end, so the log does not keep them.
    this.edit({ state, entries: state.G.save === this.match.state?.G.save ? [] : entries });
  }

  setMetadata(_: string, metadata: Metadata): void {
    this.edit({ metadata });
  }

  edit(change: Change): void {
    Object.assign(this.change, change);
    this.match = { ...this.match, ...change };
  }
}
