import { refusal } from '@games/core/testing';
import * as rpsls from '@games/rpsls';
import { Server } from 'boardgame.io/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { guard, toBoardgame } from '..';
import { eventually, serve } from '../testing/online';
import { flatFile } from '../testing/storage';

const game = toBoardgame(rpsls);

test('a match that nobody is at expires: after an hour if it is over, and after a day if not', async () => {
  const [timers, clock] = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(Date, 'now')];
  onTestFinished(() => void vi.restoreAllMocks());
  const { server, match } = await serve([game]);
  const [sweep] = timers.mock.calls.findLast(([, delay]) => delay === 60_000) ?? [];
  const [finished, abandoned, attended] = [await match(game, 2), await match(game, 2), await match(game, 2)];
  await finished.players[0].play({ resign: true });
  await abandoned.players[0].play({ weapon: 'rock' });
  for (const { players, spectator } of [finished, abandoned])
    for (const each of [...players, spectator]) each.stop();
  await eventually(() => server.transport.roomInfo.size === 1);

  const start = Date.now();
  async function leftAfter(hours: number) {
    clock.mockReturnValue(start + hours * 3_600_000);
    await sweep?.();
    clock.mockReset();
    return server.db.listMatches();
  }
  expect(await leftAfter(0.9)).toHaveLength(3);
  expect(await leftAfter(1.1)).toEqual([abandoned.matchID, attended.matchID]);
  expect(await leftAfter(23.9)).toHaveLength(2);
  expect(await leftAfter(24.1)).toEqual([attended.matchID]);
  expect(['state', 'initial', 'log', 'metadata'].map((map) => server.db[map].size)).toEqual([1, 1, 0, 1]);
});

test('a full server makes no match in any way, until one is gone', async () => {
  const { lobby, match } = await serve([game], (server) => guard(server, { maxMatches: 1 }));
  const { matchID, players } = await match(game, 2);
  const full = { message: 'HTTP status 503', details: 'This server can hold 1 matches at most' };
  await expect(lobby.createMatch('rpsls', { numPlayers: 2 })).rejects.toMatchObject(full);
  await expect(lobby.playAgain('rpsls', matchID, players[0].seating as never)).rejects.toMatchObject(full);
  for (const { seating } of players) await lobby.leaveMatch('rpsls', matchID, seating as never);
  await match(game, 2);
});

test.each([{ maxMatches: 0 }, { maxMatches: '5' }, { most: 5 }])('the options %j are refused', (options) => {
  const { path } = refusal(() => guard(Server({ games: [game], origins: [] }), options as never));
  expect(path).toEqual(Object.keys(options));
});

test.each(['rounds', 'firstTo'])(
  'a client may ask for %s up to 1000, and the server for more',
  async (option) => {
    const long = toBoardgame(rpsls, { [option]: 1001 }, { name: 'long' });
    const { match } = await serve([game, long]);
    await match(game, 2, { [option]: 1000 });
    await match(long, 2);
    await expect(match(game, 2, { [option]: 1001 })).rejects.toMatchObject({
      details: `${option} can be 1000 at most in an online match`,
    });
  },
);

test('messages for matches that do not exist leave nothing behind', async () => {
  const { db } = flatFile();
  const { server, enter, lobby, dropped } = await serve([game], guard, { db });
  const { matchID } = await lobby.createMatch('rpsls', { numPlayers: 2 });
  const player = await enter(game, { matchID });
  const payload = { type: 'play', args: [{ weapon: 'rock' }], playerID: '0' };
  for (let i = 0; i < 20; i++) {
    player.emit('update', { type: 'MAKE_MOVE', payload }, 0, `move-${i}`, '0');
    player.emit('sync', `sync-${i}`, null);
  }
  await player.sync();
  const { perMatchQueue, roomInfo } = server.transport;
  const [socket] = server.app._io.of('rpsls').sockets.values();
  expect(dropped).toEqual(Array(40).fill('no-match'));
  expect([[...perMatchQueue], [...roomInfo.keys()], [...socket.rooms]]).toEqual([
    [],
    [matchID],
    [socket.id, matchID],
  ]);
  await eventually(() => Object.keys(db.fileQueues).length === 0);
});
