import type { LogEntry, State } from 'boardgame.io';
import type { Table } from '../table';
import type { Host } from './host';
import type { Metadata, Storage } from './internals';

function wasRefused({ refusals }: Table, [entry]: LogEntry[]): boolean {
  return Boolean(entry && refusals?.[entry.action.payload.playerID as string]);
}

/** Refused moves are the only ones that a player can send without end. */
function keepRefusalsOutOfLog(db: Storage): void {
  const setState = db.setState.bind(db);
  db.setState = (id, state, entries = []) => setState(id, state, wasRefused(state.G, entries) ? [] : entries);
}

/**
 * boardgame.io writes a move's state and the lobby's record of the match side by side. Here the state goes
 * first and alone decides whether the move counts; `recordResult` makes up for a record that was missed.
 */
function writeStateFirst({ db, report }: Host): void {
  const [setState, setMetadata] = [db.setState.bind(db), db.setMetadata.bind(db)];
  // Kept only for the call that follows at once: storage may itself write metadata in the course of a move.
  const justBegun = new Map<string, Promise<void>>();
  db.setState = (id, state, entries) => {
    const write = setState(id, state, entries);
    if (write instanceof Promise) {
      justBegun.set(id, write);
      queueMicrotask(() => justBegun.delete(id));
    }
    return write;
  };
  db.setMetadata = (id, metadata) => {
    const record = async (): Promise<void> => setMetadata(id, metadata);
    return justBegun.get(id)?.then(() => record().catch(report)) ?? setMetadata(id, metadata);
  };
}

export function guardStorage(host: Host): void {
  keepRefusalsOutOfLog(host.db);
  writeStateFirst(host);
}

/** Tells the lobby of a result that was stored just before the server stopped. */
export async function recordResult(
  db: Storage,
  id: string,
  state?: State,
  metadata?: Metadata,
): Promise<void> {
  const gameover = state?.ctx.gameover;
  if (gameover && metadata && !metadata.gameover) await db.setMetadata(id, { ...metadata, gameover });
}

/** The node-persist under a FlatFile that has connected. */
interface Files {
  removeExpiredItems(): Promise<void>;
  startExpiredKeysInterval(): void;
}

/** FlatFile reads every record on a timer, where one left empty by a kill would end the process. */
export function guardSweep({ db, report }: Host): void {
  const files = (db as { games?: { defaultInstance?: Files } }).games?.defaultInstance;
  if (!files) return;
  const sweep = files.removeExpiredItems.bind(files);
  files.removeExpiredItems = () => sweep().catch(report);
  files.startExpiredKeysInterval();
}
