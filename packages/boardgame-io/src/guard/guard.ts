import { fail } from '@games/core';
import type { Server } from 'boardgame.io';
import { hostOf } from './host';
import type { Sockets, Storage } from './internals';
import { guardRoute, type Route } from './lobby';
import { Rooms } from './rooms';
import { guardSockets } from './sockets';
import { guardStorage, guardSweep } from './storage';
import { guardWire } from './wire';

interface Runnable {
  router?: { readonly stack: readonly Route[] };
  run?(...args: unknown[]): Promise<unknown>;
}

/**
 * Makes a boardgame.io server fit for strangers and for storage that takes time: it drops bad messages,
 * outlives any error in handling one, and stores a move before announcing it. Call it before `run`.
 * It lets no action through but `play`, so every game must come from `toBoardgame`.
 */
export function guard<Guarded extends { app: Server.App; db: Storage }>(server: Guarded): Guarded {
  const sockets = (server?.app as { _io?: Sockets })?._io;
  if (!sockets?._nsps) fail('bad-option', 'Expected a boardgame.io server with its socket.io transport');
  const host = hostOf(server);
  const rooms = new Rooms();
  guardWire(sockets, host);
  guardSockets(sockets, rooms, host);
  guardStorage(host);

  const { router, run } = server as Runnable;
  if (!router || !run) return server;
  // `run` adds the lobby's routes at once, and then connects the storage.
  (server as Runnable).run = async (...args) => {
    const { length } = router.stack;
    const starting = run.apply(server, args);
    for (const route of router.stack.slice(length)) guardRoute(route, rooms);
    const running = await starting;
    guardSweep(host);
    return running;
  };
  return server;
}
