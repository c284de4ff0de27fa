// A real boardgame.io server on loopback, and socket clients for it.
import type { AddressInfo } from 'node:net';
import type { Game } from 'boardgame.io';
import { Client, LobbyClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { Server } from 'boardgame.io/server';
import { onTestFinished, vi } from 'vitest';

type Served = ReturnType<typeof Server>;

/** `run` hands its port to Node's `listen`, which also takes a host. */
export const LOOPBACK = { port: { host: '127.0.0.1', port: 0 } } as never;

export function silenceServer() {
  const spies = (['log', 'error'] as const).map((method) =>
    vi.spyOn(console, method).mockImplementation(() => {}),
  );
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

interface Seating {
  matchID: string;
  playerID?: string;
  credentials?: string;
}

interface Socket {
  emit(...packet: unknown[]): void;
  once(name: string, listener: () => void): void;
  onAny(listener: (...packet: unknown[]) => void): void;
}

function connect<G>(game: Game<G>, server: string, seating: Seating) {
  const multiplayer = SocketIO({ server, socketOpts: { forceNew: true, transports: ['websocket'] } });
  const client = Client({ game, multiplayer, debug: false, ...seating });
  const state = () => client.getState() as NonNullable<ReturnType<typeof client.getState>>;
  const socket = () => (client as unknown as { transport: { socket: Socket } }).transport.socket;
  const received: unknown[] = [];
  client.start();
  socket().onAny((...packet) => received.push(packet));
  onTestFinished(() => {
    if (socket()) client.stop();
  });

  const until = (ready: (now: ReturnType<typeof state>) => unknown) =>
    new Promise<void>((resolve) => client.subscribe((now) => now && ready(now) && resolve()));

  return {
    client,
    seating,
    state,
    until,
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
    emit: (...packet: unknown[]) => socket().emit(...packet),
    /** Fetches the state afresh, after the server has dealt with all that this client has sent. */
    sync() {
      const { matchID, playerID, credentials } = seating;
      socket().emit('sync', matchID, playerID, credentials);
      return new Promise<void>((resolve) => socket().once('sync', resolve));
    },
  };
}

export type Player<G> = ReturnType<typeof connect<G>>;

/** Serves games until the test ends. */
export async function serve(games: Game[], prepare: (server: Served) => Served = (server) => server) {
  silenceServer();
  const server = prepare(Server({ games, origins: [] }));
  const running = await server.run(LOOPBACK);
  onTestFinished(() => server.kill(running));
  const url = `http://127.0.0.1:${(running.appServer.address() as AddressInfo).port}`;
  const lobby = new LobbyClient({ server: url });

  async function enter<G>(game: Game<G>, seating: Seating) {
    const player = connect(game, url, seating);
    await player.until(() => true);
    return player;
  }

  async function join<G>(game: Game<G>, matchID: string) {
    const { playerID, playerCredentials } = await lobby.joinMatch(`${game.name}`, matchID, {
      playerName: 'Ann',
    });
    return enter(game, { matchID, playerID, credentials: playerCredentials });
  }

  /** A new match, with a client in every seat and a spectator. */
  async function match<G>(game: Game<G>, numPlayers: number, setupData?: unknown) {
    const { matchID } = await lobby.createMatch(`${game.name}`, { numPlayers, setupData });
    const players: Player<G>[] = [];
    while (players.length < numPlayers) players.push(await join(game, matchID));
    const spectator = await enter(game, { matchID });
    /** Waits until everyone has the server's latest state. */
    const settle = async () => {
      for (const each of [...players, spectator, ...players]) await each.sync();
    };
    return { matchID, players: players as [Player<G>, Player<G>, ...Player<G>[]], spectator, settle };
  }

  return { server, lobby, enter, join, match };
}
