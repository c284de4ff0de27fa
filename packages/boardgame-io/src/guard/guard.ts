import { fail, readCount, readOptions } from '@games/core';
import type { Server } from 'boardgame.io';
import { hostOf } from './host';
import { failWithout, internalsOf, type Storage } from './internals';
import { guardLobby, hasLobby } from './lobby';
import { guardOrigins } from './origins';
import { Rooms } from './rooms';
import { guardSockets } from './sockets';
import { anyStore } from './store/any';
import { guardFlatFile } from './store/flat-file';
import { guardMemory } from './store/memory';
import { postgresStore } from './store/postgres';
import { guardWire } from './wire';

/** The options of `guard`. */
export interface GuardOptions {
  /** How many matches a server with no `db` holds at once. The default is 10,000. */
  readonly maxMatches?: number | undefined;
}

const guarded = /* @__PURE__ */ new WeakSet<object>();

/**
 * Makes a boardgame.io server fit for strangers and for storage that takes time: it drops bad messages,
 * outlives any error in handling one, and stores a move before announcing it. Call it once, before `run`.
 * It lets no action through but `play`, so every game must come from `toBoardgame`.
 */
export function guard<Guarded extends { app: Server.App; db: Storage }>(
  server: Guarded,
  options?: GuardOptions,
): Guarded {
  const { maxMatches = 10_000 } = readOptions(options, 'maxMatches');
  const most = readCount(maxMatches, 'maxMatches');
  const internals = internalsOf(server);
  const host = hostOf(internals);
  const { app, db, router, run } = internals;
  if (guarded.has(app) || hasLobby(router.stack)) {
    fail('bad-option', 'Call guard once, before run', { details: { reason: 'guard-too-late' } });
  }
  guarded.add(app);

  const rooms = new Rooms(postgresStore(db) ?? anyStore(db), host);
  guardOrigins(app._io.engine, host);
  guardWire(app._io, host);
  guardSockets(app._io, rooms, host);
  guardMemory(db, most, rooms, host);

  // `run` adds the lobby's routes at once, and then connects the storage.
  internals.run = async (...args) => {
    const { length } = router.stack;
    const starting = run.apply(server, args);
    const routes = router.stack.slice(length);
    if (!hasLobby(routes)) {
      internals.kill(await starting);
      failWithout('routes of the lobby', ['router']);
    }
    guardLobby(routes, db, rooms);
    const running = await starting;
    guardFlatFile(db, host);
    return running;
  };
  return server;
}
