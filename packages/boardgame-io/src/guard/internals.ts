// As much of boardgame.io 0.50.2's server, and of the socket.io under it, as `guard` relies on.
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
  readonly connected: boolean;
  readonly conn: Connection;
  readonly client: { readonly sockets: Map<string, Socket> };
  /** Each game has a namespace, named `/<game>`. */
  readonly nsp: { readonly name: string };
  emit(name: string, ...args: unknown[]): unknown;
  /** A packet is a message's name, then its arguments. */
  use(filter: (packet: unknown[], pass: () => void) => void): void;
}

export interface Sockets {
  readonly _nsps: Map<string, Emitter>;
  readonly engine: Emitter;
  readonly httpServer: Emitter;
}

/** Removes boardgame.io's or socket.io's own listener, which is the first, and returns it. */
export function takeListener(emitter: Emitter, event: string): Listener {
  const [listener = () => {}] = emitter.listeners(event);
  emitter.off(event, listener);
  return listener;
}
