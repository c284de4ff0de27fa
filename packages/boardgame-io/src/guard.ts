import { fail, isFields } from '@games/core';
import type { Server, StorageAPI } from 'boardgame.io';

type Storage = StorageAPI.Async | StorageAPI.Sync;

/** As much of socket.io as is used here. A packet is a message's name, then its arguments. */
interface Socket {
  use(filter: (packet: unknown[], pass: () => void) => void): void;
}
interface Namespace {
  readonly name: string;
  on(event: 'connection', listener: (socket: Socket) => void): void;
}

/**
 * boardgame.io checks the sender's credentials, but then runs any action at all: one that names another
 * player, or one that replaces the whole state.
 */
function admitMove(action: unknown, sender: unknown): boolean {
  if (!isFields(action) || action.type !== 'MAKE_MOVE' || !isFields(action.payload)) return false;
  const { type, playerID, args } = action.payload;
  if (type !== 'play' || typeof sender !== 'string' || playerID !== sender || !Array.isArray(args))
    return false;
  // `redact` spares every socket that ever sat in the mover's seat, so the log must not hold the move at all.
  Object.defineProperty(args, 'toJSON', { value: () => null });
  return true;
}

/** Match IDs are shared by all games, and boardgame.io would apply one game's rules to another's match. */
async function belongsTo(namespace: Namespace, matchID: unknown, db: Storage): Promise<boolean> {
  if (typeof matchID !== 'string') return false;
  const { metadata } = await db.fetch(matchID, { metadata: true });
  return !metadata || `/${metadata.gameName}` === namespace.name;
}

async function admit(packet: unknown[], namespace: Namespace, db: Storage): Promise<boolean> {
  if (packet[0] !== 'update') return belongsTo(namespace, packet[1], db);
  const [, action, , matchID, sender] = packet;
  return admitMove(action, sender) && belongsTo(namespace, matchID, db);
}

/**
 * Makes a boardgame.io server drop the messages of altered clients, which no game can refuse for itself.
 * Call it before `run`. It lets no action through but `play`, so every game must come from `toBoardgame`.
 * @example
 * import * as pick15 from '@games/pick15';
 * import { Server } from 'boardgame.io/server';
 * const server = guard(Server({ games: [toBoardgame(pick15)], origins: [] }));
 */
export function guard<Guarded extends { app: Server.App; db: Storage }>(server: Guarded): Guarded {
  const namespaces = (server?.app as { _io?: { _nsps?: Map<string, Namespace> } })?._io?._nsps;
  if (!namespaces) fail('bad-option', 'Expected a boardgame.io server with its socket.io transport');
  for (const namespace of namespaces.values()) {
    namespace.on('connection', (socket) => {
      // One at a time, so that a slow database cannot reorder a client's moves.
      let queue: Promise<unknown> = Promise.resolve();
      socket.use((packet, pass) => {
        queue = queue
          .then(() => admit(packet, namespace, server.db))
          .then((admitted) => admitted && pass())
          .catch((error) => server.app.emit('error', error));
      });
    });
  }
  return server;
}
