import type { Host } from '../host';
import { failWithout, type Metadata, type Storage } from '../internals';
import type { Rooms } from '../rooms';

const MINUTE = 60_000;
const KEEP_FINISHED = 60 * MINUTE;
const KEEP_UNFINISHED = 24 * 60 * MINUTE;

/** The storage of a server that is given no `db`. */
interface InMemory {
  readonly metadata: Map<string, Metadata>;
  readonly initial: Map<string, unknown>;
  readonly log: Map<string, unknown>;
}

function inMemory(db: Storage): InMemory | undefined {
  const { metadata, initial, log } = db as Partial<InMemory>;
  if (metadata instanceof Map && initial instanceof Map && log instanceof Map)
    return { metadata, initial, log };
  return db.constructor.name === 'InMemory'
    ? failWithout('maps of the matches in memory', ['db'])
    : undefined;
}

/** Limits the matches in memory, and forgets those that nobody has been at for a while. Other storage is left alone. */
export function guardMemory(db: Storage, maxMatches: number, rooms: Rooms, host: Host): void {
  const memory = inMemory(db);
  if (!memory) return;
  const lastUsed = new Map<string, number>();
  const [createMatch, setMetadata, wipe] = [
    db.createMatch.bind(db),
    db.setMetadata.bind(db),
    db.wipe.bind(db),
  ];
  db.createMatch = (id, match) => {
    if (memory.metadata.size < maxMatches) return createMatch(id, match);
    // Koa answers the lobby's request with these.
    throw Object.assign(new Error(`This server can hold ${maxMatches} matches at most`), {
      status: 503,
      expose: true,
    });
  };
  db.setMetadata = (id, metadata) => {
    lastUsed.set(id, Date.now());
    return setMetadata(id, metadata);
  };
  db.wipe = (id) => {
    // boardgame.io's own `wipe` leaves two of its four maps as they were.
    for (const map of [memory.initial, memory.log, lastUsed]) map.delete(id);
    return wipe(id);
  };
  host.every(MINUTE, async () => {
    for (const [id, { gameover, updatedAt }] of memory.metadata) {
      if (rooms.isOpen(id)) lastUsed.set(id, Date.now());
      const idle = Date.now() - (lastUsed.get(id) ?? updatedAt);
      if (idle >= (gameover ? KEEP_FINISHED : KEEP_UNFINISHED)) db.wipe(id);
    }
  });
}
