import { JUNK, refusal } from '@games/core/testing';
import * as pick15 from '@games/pick15';
import * as rpsls from '@games/rpsls';
import { Server } from 'boardgame.io/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { guard, toBoardgame } from '..';
import { eventually, LOOPBACK, serve, silenceServer } from '../testing/online';

// A game that is marked as local plays without `guard`. That shows each message to be one that boardgame.io acts on.
const game = toBoardgame(rpsls, undefined, { local: true });

describe.each([
  ['a bare server lets', (server) => server, true],
  ['a guarded server does not let', guard, false],
])('%s a client', (_, prepare, succeeds) => {
  test('choose for the opponent', async () => {
    const { players, settle } = await (await serve([game], prepare)).match(game, 2);
    players[0].send({
      type: 'MAKE_MOVE',
      payload: { type: 'play', args: [{ weapon: 'rock' }], playerID: '1' },
    });
    await settle();
    expect(players[1].state().G.status.chosen).toEqual({ a: false, b: succeeds });
  });

  test('write the result into the state', async () => {
    const { players, settle } = await (await serve([game], prepare)).match(game, 2);
    players[0].send({ type: 'PATCH', patch: [{ op: 'add', path: '/ctx/gameover', value: { winner: '0' } }] });
    await settle();
    expect('gameover' in players[1].state().ctx).toBe(succeeds);
  });

  test('read the choices of a seat that it sat in before someone joined', async () => {
    const { lobby, enter, join } = await serve([game], prepare);
    const { matchID } = await lobby.createMatch('rpsls', { numPlayers: 2 });
    const early = await enter(game, { matchID, playerID: '0' });
    await (await join(game, matchID)).play({ weapon: 'spock' });
    await early.until(({ G }) => G.status.chosen.a);
    expect(JSON.stringify(early.state().log).includes('spock')).toBe(succeeds);
    expect(early.state().G.choice?.weapon === 'spock').toBe(succeeds);
  });
});

test('messages that would crash the server are dropped, and play goes on', async () => {
  const other = toBoardgame(pick15);
  const online = await serve([game, other]);
  const { players, matchID, settle } = await online.match(game, 2);
  const [stranger] = (await online.match(other, 2)).players;
  const [a] = players;
  stranger.emit('sync', matchID, null);
  await stranger.sync();
  a.send({ type: 'GAME_EVENT', payload: { type: 'setActivePlayers' } });
  a.send({ type: 'MAKE_MOVE', payload: { type: 'constructor', args: [] } });
  a.send({ type: 'MAKE_MOVE', payload: { type: 'play', args: 'rock' } });
  for (const name of ['update', 'sync', 'chat']) a.emit(name, null);
  await settle();
  expect([stranger.heard().includes('chosen'), a.state()._stateID]).toEqual([false, 0]);
  await a.play({ weapon: 'rock' });
  expect(a.state().G.status.chosen.a).toBe(true);
});

test('chat gets through', async () => {
  const [a, b] = (await (await serve([game])).match(game, 2)).players;
  a.client.sendChatMessage('Good luck');
  await b.until(() => b.client.chatMessages.length);
  expect(b.client.chatMessages).toMatchObject([{ sender: '0', payload: 'Good luck' }]);
});

test('a database that fails costs one message, and is reported', async () => {
  const { server, match } = await serve([game]);
  const [a] = (await match(game, 2)).players;
  const failure = new Error('The database is away');
  const { fetch } = server.db;
  server.db.fetch = () => {
    server.db.fetch = fetch;
    throw failure;
  };
  const reported = new Promise((resolve) => server.app.once('error', resolve));
  a.client.moves.play?.({ weapon: 'rock' });
  await a.cutOff();
  expect(await reported).toBe(failure);
  await a.play({ weapon: 'paper' });
  expect(a.state().G).toMatchObject({ refusal: null, status: { chosen: { a: true } } });
});

test('whatever is not a server is refused', () => {
  for (const junk of JUNK) expect(refusal(() => guard(junk as never)).code).toBe('bad-option');
});

const newServer = () => Server({ games: [game], origins: [] });

test.each([
  'run',
  'router.stack',
  'app._io',
  'app._io._nsps',
  'app._io.engine.verify',
  'app._io.engine.onWebSocket',
  'app._io.engine.opts.cors',
  'app._io.httpServer',
  'app.context.auth',
  'transport.pubSub',
  'transport.getMatchQueue',
  'db.initial',
])('a server without %s is refused', (part) => {
  const server = newServer();
  const path = part.split('.');
  path.slice(0, -1).reduce((value, key) => value[key], server)[path.at(-1)] = undefined;
  expect(refusal(() => guard(server)).details.reason).toBe('not-a-server');
});

test('a server whose lobby is not where it should be does not stay up', async () => {
  silenceServer();
  const server = newServer();
  server.router.post = () => server.router;
  await expect(guard(server).run(LOOPBACK)).rejects.toThrow('found no routes of the lobby');
  expect(server.app.server.listening).toBe(false);
});

test('a socket whose handlers are not where they should be is closed', async () => {
  const { knock, errors } = await serve([game], (server) => {
    server.app._io.of('rpsls').on('connection', (socket) => socket.removeAllListeners('chat'));
    return guard(server);
  });
  const player = knock(game, { matchID: 'default' });
  await eventually(() => errors.length);
  expect([errors[0]?.message, player.state()]).toEqual([expect.stringContaining('listener for chat'), null]);
});

test('guard is called once, and before run', async () => {
  silenceServer();
  const server = newServer();
  const running = await server.run(LOOPBACK);
  onTestFinished(() => server.kill(running));
  for (const late of [server, guard(newServer())]) {
    expect(refusal(() => guard(late)).message).toBe('Call guard once, before run');
  }
});
