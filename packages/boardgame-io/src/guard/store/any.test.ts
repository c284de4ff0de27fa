import * as pick15 from '@games/pick15';
import * as rpsls from '@games/rpsls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { guard, toBoardgame } from '../..';
import { eventually, serve } from '../../testing/online';
import { flatFile, gate, intercept } from '../../testing/storage';

const game = toBoardgame(pick15);
const failure = new Error('The database is away');

async function matchOnFile() {
  const { db, empty } = flatFile();
  // Tests stand between `guard` and the files.
  const files = { setState: db.setState.bind(db), setMetadata: db.setMetadata.bind(db) };
  db.setState = (...args) => files.setState(...args);
  db.setMetadata = (...args) => files.setMetadata(...args);
  const online = await serve([game], guard, { db });
  const match = await online.match(game, 2);
  await match.settle();
  // The server notes a connection after it has answered.
  await online.lobby.getMatch('pick15', match.matchID);
  return { ...online, ...match, red: match.players[0], blue: match.players[1], db, files, empty };
}

test.each(['metadata', 'log', 'initial'])("a match's %s cannot be opened as a match", async (record) => {
  const { red, matchID, dropped } = await matchOnFile();
  await red.play(5);
  red.emit('sync', `${matchID}:${record}`, '0');
  await red.sync();
  expect([dropped, red.state().G.status.moves.length]).toEqual([['no-match'], 1]);
});

test('an empty record costs only the messages for its match', async () => {
  const timers = vi.spyOn(globalThis, 'setInterval');
  onTestFinished(() => timers.mockRestore());
  const { lobby, red, empty, errors } = await matchOnFile();
  const { matchID } = await lobby.createMatch('pick15', { numPlayers: 2 });
  empty(matchID);
  red.emit('sync', matchID, null);
  await red.cutOff();
  expect(errors).toHaveLength(1);

  // FlatFile reads every record each two minutes, to find those that have expired.
  const [sweep] = timers.mock.calls.findLast(([, delay]) => delay === 120_000) ?? [];
  await sweep?.();
  expect(errors).toHaveLength(2);
  await red.play(5);
  await expect(lobby.listMatches('pick15')).rejects.toThrow('500');
});

test('nobody hears of a move before it is stored', async () => {
  const { red, blue, files, lobby, enter } = await matchOnFile();
  const write = gate();
  intercept(files, 'setState', (call) => write.wait().then(call));
  const played = red.play(5);
  await write.reached;
  // Time for a message to arrive, had one been sent.
  await enter(game, await lobby.createMatch('pick15', { numPlayers: 2 }));
  expect([red.state()._stateID, blue.state()._stateID]).toEqual([0, 0]);
  write.open();
  await played;
});

test('a move that cannot be stored is answered to its player alone, and can be made again', async () => {
  const { red, blue, files, errors } = await matchOnFile();
  intercept(files, 'setState', () => Promise.reject(failure));
  red.client.moves.play?.(5);
  await red.until(({ G }) => G.refusal?.code === 'unconfirmed');
  await red.cutOff();
  expect(red.state().G).toMatchObject({ refusal: null, status: { moves: [] } });
  await red.play(2);
  await blue.until(({ isActive }) => isActive);
  expect(blue.state().G.status.moves.map(({ number }) => number)).toEqual([2]);
  expect([blue.heard().match(/"update"/g)?.length, errors]).toEqual([1, [failure]]);
});

test('a move that was stored, though the write failed, reaches everyone and counts once', async () => {
  const { red, blue, files, errors } = await matchOnFile();
  intercept(files, 'setState', async (call) => {
    await call();
    throw failure;
  });
  red.client.moves.play?.(5);
  await red.cutOff();
  await blue.until(({ isActive }) => isActive);
  expect([red.state().G.status.moves.length, red.state().G.refusal, errors]).toEqual([1, null, [failure]]);
});

test('a seat is not given if it cannot be stored', async () => {
  const { lobby, files } = await matchOnFile();
  const { matchID } = await lobby.createMatch('pick15', { numPlayers: 2 });
  intercept(files, 'setMetadata', () => Promise.reject(failure));
  await expect(lobby.joinMatch('pick15', matchID, { playerName: 'Ann' })).rejects.toThrow('500');
  expect((await lobby.joinMatch('pick15', matchID, { playerName: 'Ann' })).playerID).toBe('0');
});

test("one who has left does not see their successor's choice, though storage fails as they are told", async () => {
  const duel = toBoardgame(rpsls);
  const { server, lobby, match, join, errors } = await serve([duel]);
  const { players, matchID } = await match(duel, 2);
  await lobby.leaveMatch('rpsls', matchID, players[0].seating as never);
  intercept(
    server.db,
    'fetch',
    () => Promise.reject(failure),
    (_, { log }) => log,
  );
  players[1].client.sendChatMessage('Anyone?');
  await eventually(() => errors.length === 1);
  await (await join(duel, matchID)).play({ weapon: 'spock' });
  await players[0].until(({ G }) => G.status.chosen.a);
  expect(players[0].state().G.choice).toBeNull();
});

test('a result that the lobby missed is announced, and reaches the lobby when its player is back', async () => {
  const { red, blue, files, errors, lobby, matchID } = await matchOnFile();
  intercept(
    files,
    'setMetadata',
    () => Promise.reject(failure),
    (_, { gameover }) => gameover,
  );
  for (const [i, tile] of [2, 9, 7, 5, 6].entries()) {
    const mover = i % 2 ? blue : red;
    await mover.until(({ isActive }) => isActive);
    await mover.play(tile);
  }
  await blue.until(({ ctx }) => ctx.gameover);
  const { gameover } = await lobby.getMatch('pick15', matchID);
  expect([gameover, errors]).toEqual([{ winner: '0', scores: [1, 0] }, [failure]]);
});

test('a player who reconnects as the opponent moves sees the move', async () => {
  const { server, red, blue, db, knock } = await matchOnFile();
  blue.stop();
  const read = gate();
  intercept(
    db,
    'fetch',
    async (call) => read.wait(await call()),
    (_, { log }) => log,
  );
  const back = knock(game, blue.seating);
  await read.reached;
  const [socket] = server.app._io.of('pick15').sockets.values();
  const arrived = new Promise((resolve) => socket.once('update', resolve));
  const played = red.play(5);
  await arrived;
  // Time for the move to overtake, if it could.
  for (let i = 0; i < 10; i++) await db.listMatches();
  read.open();
  await played;
  await back.until(({ isActive }) => isActive);
});

test('a move counts if its player leaves while storage is read', async () => {
  const { server, red, blue, db } = await matchOnFile();
  const read = gate();
  intercept(db, 'fetch', (call) => read.wait().then(call));
  red.client.moves.play?.(5);
  await read.reached;
  red.stop();
  await eventually(() => server.app._io.of('pick15').sockets.size === 2);
  read.open();
  await blue.until(({ isActive }) => isActive);
  await blue.until(() => blue.client.matchData?.[0]?.isConnected === false);
});

test('storage that fails during chat or a goodbye costs only that', async () => {
  const { red, blue, db, files, errors } = await matchOnFile();
  const { fetch } = db;
  let reads = 0;
  // boardgame.io's own read, which it does not wait for, would be the second.
  db.fetch = (...args) => (reads++ ? Promise.reject(failure) : fetch.apply(db, args));
  red.client.sendChatMessage('Hello');
  red.client.sendChatMessage('Anyone?');
  await eventually(() => errors.length === 1);
  db.fetch = fetch;
  intercept(files, 'setMetadata', () => Promise.reject(failure));
  blue.stop();
  await eventually(() => errors.length === 2);
  await red.play(5);
  expect(red.client.chatMessages).toMatchObject([{ payload: 'Hello' }]);
});

test('storage may write its own metadata as part of a move', async () => {
  const { red, db, files, matchID } = await matchOnFile();
  intercept(files, 'setState', async (call) => {
    await db.setMetadata(matchID, (await db.fetch(matchID, { metadata: true })).metadata);
    return call();
  });
  await red.play(5);
  expect(red.state().G.status.toMove).toBe('blue');
});

test('rules that throw cost one move', async () => {
  const play: typeof rpsls.play = (now, move) => {
    if (move.weapon === 'spock') throw failure;
    return rpsls.play(now, move);
  };
  const faulty = toBoardgame({ ...rpsls, play });
  const { match, errors } = await serve([faulty]);
  const [a] = (await match(faulty, 2)).players;
  a.client.moves.play?.({ weapon: 'spock' });
  await a.cutOff();
  await a.play({ weapon: 'rock' });
  expect([a.state().G.status.chosen.a, errors]).toEqual([true, [failure]]);
});

test('refused moves leave nothing in the stored log', async () => {
  const { red, db, matchID } = await matchOnFile();
  for (const move of [0, 10, 5]) await red.play(move);
  const { log } = await db.fetch(matchID, { log: true });
  expect(log.filter(({ action }) => action.type === 'MAKE_MOVE')).toMatchObject([{ _stateID: 2 }]);
});
