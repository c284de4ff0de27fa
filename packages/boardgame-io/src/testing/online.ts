// A real boardgame.io server on loopback, and socket clients for it.
import type { AddressInfo } from 'node:net';
import type { Game } from 'boardgame.io';
import { LobbyClient } from 'boardgame.io/client';
import { Server } from 'boardgame.io/server';
import { expect, onTestFinished, vi } from 'vitest';
import { guard } from '..';
import { connect, type Player, type Seating } from './player';

type Served = ReturnType<typeof Server>;
type ServerOptions = Partial<Parameters<typeof Server>[0]>;

/** `run` hands its port to Node's `listen`, which also takes a host. */
const loopback = (port: number) => ({ port: { host: '127.0.0.1', port } }) as never;
export const LOOPBACK = loopback(0);

export function silenceServer() {
  const spies = (['log', 'error'] as const).map((method) =>
    vi.spyOn(console, method).mockImplementation(() => {}),
  );
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
}

/** Waits for something that no event announces. */
export const eventually = (ready: () => unknown) => vi.waitUntil(ready, { timeout: 100_000, interval: 5 });

/** Serves games until the test ends. */
export async function serve(
  games: Game[],
  prepare: (server: Served) => Served = guard,
  options: ServerOptions = {},
  port = 0,
) {
  silenceServer();
  const server = prepare(Server({ games, origins: [], ...options }));
  const running = await server.run(loopback(port));
  onTestFinished(() => server.kill(running));
  const url = `http://127.0.0.1:${(running.appServer.address() as AddressInfo).port}`;
  const lobby = new LobbyClient({ server: url });

  /** What `guard` has told the server's owner: the codes of dropped messages, and the errors. */
  const dropped: string[] = [];
  const errors: Error[] = [];
  server.app.on('dropped', ({ code, details, path }) => {
    expect([typeof details.reason, Array.isArray(path)]).toEqual(['string', true]);
    dropped.push(code);
  });
  server.app.on('error', (error) => errors.push(error));

  function knock<G>(game: Game<G>, seating: Seating) {
    const player = connect(game, url, seating);
    onTestFinished(player.stop);
    return player;
  }

  async function enter<G>(game: Game<G>, seating: Seating) {
    const player = knock(game, seating);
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

  return { server, url, lobby, dropped, errors, knock, enter, join, match };
}
