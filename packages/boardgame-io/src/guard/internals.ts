// As much of boardgame.io 0.50.2's server, and of the socket.io under it, as `guard` relies on.
import { fail, type Path } from '@games/core';
import type { Server, StorageAPI } from 'boardgame.io';

export type Storage = StorageAPI.Async | StorageAPI.Sync;
export type Metadata = Server.MatchData;

export type Listener = (...args: unknown[]) => unknown;

export interface Emitter {
  on(event: string, listener: (...args: never[]) => unknown): unknown;
  off(event: string, listener: Listener): unknown;
  listeners(event: string): Listener[];
}

/** One WebSocket or poll. It carries a socket for each game that its client uses. */
export interface Connection extends Emitter {
  close(): void;
}

export interface Socket extends Emitter {
  readonly id: string;
  readonly connected: boolean;
  readonly conn: Connection;
  readonly client: { readonly sockets: Map<string, Socket> };
  /** Each game has a namespace, named `/<game>`. */
  readonly nsp: { readonly name: string };
  emit(name: string, ...args: unknown[]): void;
  leave(room: string): unknown;
  /** A packet is a message's name, then its arguments. */
  use(filter: (packet: unknown[], pass: () => void) => void): void;
}

export interface Request {
  readonly headers: { readonly origin?: string; readonly 'content-type'?: string };
  readonly _query: object;
  readonly socket: { prependListener(event: 'data', listener: (chunk: Uint8Array) => void): unknown };
}

export interface Engine extends Emitter {
  /** boardgame.io puts its `origins` under a name that nothing reads. `origin` is a program's own. */
  readonly opts: { readonly cors?: { readonly origins?: unknown; readonly origin?: unknown } };
  verify(request: Request, upgrade: boolean, answer: (code: number | null, success: boolean) => void): void;
  onWebSocket(request: Request, webSocket: Emitter & { terminate(): void }): void;
}

export interface Sockets {
  readonly _nsps: Map<string, Emitter>;
  readonly engine: Engine;
  readonly httpServer: Emitter;
}

/** News for everyone at a match. Its first argument is the match's ID. */
export interface News {
  readonly args: readonly [string, ...unknown[]];
}

export interface Transport {
  pubSub: {
    publish(channel: string, news: News): void;
    subscribe(channel: string, listener: Listener): void;
    unsubscribeAll(channel: string): void;
  };
  getMatchQueue(matchID: string): { add(job: () => unknown): unknown };
  removeClient(socketID: string): void;
}

export interface Context {
  readonly params: { readonly id?: string };
  readonly request: { readonly body?: { readonly playerID?: unknown } };
  throw(status: number, message: string, more: { expose: true }): never;
}

/** One of @koa/router's routes. */
export interface Route {
  readonly path: string;
  readonly stack: ((context: Context, next: () => Promise<unknown>) => unknown)[];
}

export interface Internals {
  readonly app: Server.App & { readonly _io: Sockets };
  readonly db: Storage;
  readonly transport: Transport;
  readonly router: { readonly stack: readonly Route[] };
  run(...args: unknown[]): Promise<unknown>;
  kill(running: unknown): void;
}

const FUNCTIONS = [
  'run',
  'kill',
  'db.fetch',
  'router.stack.slice',
  'app.context.auth.authenticateCredentials',
  'app._io._nsps.values',
  'app._io.engine.verify',
  'app._io.engine.onWebSocket',
  'app._io.httpServer.listeners',
  'transport.getMatchQueue',
  'transport.removeClient',
  'transport.pubSub.publish',
];

/** To carry on without some part of the server would leave that part unguarded. */
export function failWithout(missing: string, path: Path = []): never {
  fail(
    'bad-option',
    `Expected a boardgame.io 0.50.2 server with its socket.io transport, but found no ${missing}`,
    {
      details: { reason: 'not-a-server', missing },
      path,
    },
  );
}

export function internalsOf(server: unknown): Internals {
  for (const name of FUNCTIONS) {
    const path = name.split('.');
    const found = path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], server);
    if (typeof found !== 'function') failWithout(name, path);
  }
  return server as Internals;
}

/** boardgame.io's or socket.io's own listener is the first. */
export function listenerOf(emitter: Emitter, event: string): Listener {
  return emitter.listeners(event)[0] ?? failWithout(`listener for ${event}`);
}

export function takeListener(emitter: Emitter, event: string): Listener {
  const listener = listenerOf(emitter, event);
  emitter.off(event, listener);
  return listener;
}
