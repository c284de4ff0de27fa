// boardgame.io's own client on a socket, with ways to wait for the server and to send what it would not.
import type { Game } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';

export interface Seating {
  matchID: string;
  playerID?: string;
  credentials?: string;
}

interface Socket {
  io: { engine: { write(frame: unknown): void } };
  emit(...packet: unknown[]): void;
  connect(): void;
  disconnect(): void;
  on(name: string, listener: (matchID: string) => void): void;
  once(name: string, listener: () => void): void;
  onAny(listener: (...packet: unknown[]) => void): void;
}

export function connect<G>(game: Game<G>, server: string, seating: Seating) {
  const multiplayer = SocketIO({ server, socketOpts: { forceNew: true, transports: ['websocket'] } });
  const client = Client({ game, multiplayer, debug: false, ...seating });
  const state = () => client.getState() as NonNullable<ReturnType<typeof client.getState>>;
  const socket = () => (client as unknown as { transport: { socket: Socket } }).transport.socket;
  const received: unknown[] = [];
  client.start();
  socket().onAny((...packet) => received.push(packet));

  const until = (ready: (now: ReturnType<typeof state>) => unknown) =>
    new Promise<void>((resolve) => client.subscribe((now) => now && ready(now) && resolve()));

  return {
    client,
    seating,
    state,
    until,
    stop: () => socket() && client.stop(),
    /** Every message from the server, as text. */
    heard: () => JSON.stringify(received),
    /** Sends a move, and waits for the server's answer to it. */
    play(move: unknown) {
      const { _stateID } = state();
      client.moves.play?.(move);
      return until((now) => now._stateID > _stateID);
    },
    /** Sends an action as it is, past the client's own checks. */
    send(action: { type: string; payload?: object; [field: string]: unknown }) {
      const { matchID, playerID, credentials } = seating;
      const payload = { playerID, credentials, ...action.payload };
      socket().emit('update', { ...action, payload }, state()._stateID, matchID, playerID);
    },
    /** Does something with no connection. socket.io sends what it kept as soon as it is back. */
    async offline(meanwhile: () => unknown) {
      socket().disconnect();
      await meanwhile();
      socket().connect();
      await new Promise<void>((resolve) => socket().once('sync', resolve));
    },
    /** Waits for the server to cut the connection, and then for the match as it is stored. */
    async cutOff() {
      await until(({ isConnected }) => !isConnected);
      await new Promise<void>((resolve) => socket().once('sync', resolve));
    },
    emit: (...packet: unknown[]) => socket().emit(...packet),
    /** Sends a frame of socket.io's protocol as it is. */
    write: (frame: unknown) => socket().io.engine.write(frame),
    /** Fetches the state afresh, after the server has dealt with all that this client has sent. */
    sync() {
      const { matchID, playerID, credentials } = seating;
      socket().emit('sync', matchID, playerID, credentials);
      return new Promise<void>((resolve) => socket().on('sync', (id) => id === matchID && resolve()));
    },
  };
}

export type Player<G> = ReturnType<typeof connect<G>>;
