import * as rpsls from '@games/rpsls';
import { expect, test } from 'vitest';
import { toBoardgame } from '..';
import { eventually, serve } from '../testing/online';
import type { Player } from '../testing/player';

// Vitest fails the run on any uncaught error, which is what would end a server's process.

const game = toBoardgame(rpsls);
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

/** As text, since a client cannot write JSON this deep. */
function playText({ seating: { matchID, credentials }, write }: Player<unknown>, move: string) {
  const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: ['MOVE'], playerID: '0', credentials } };
  write(`2/rpsls,${JSON.stringify(['update', action, 0, matchID, '0']).replace('"MOVE"', move)}`);
}

test.each<[string, string, (player: Player<unknown>, matchID: string) => void]>([
  ['a player ID that is an object', 'bad-message', (a, id) => a.emit('sync', id, { toString: 1 })],
  ['a player ID that every object has', 'bad-message', (a) => a.emit('sync', 'new', '__proto__')],
  ['credentials that are a list', 'bad-message', (a, id) => a.emit('sync', id, '0', [])],
  ['a match ID that is a number', 'bad-message', (a) => a.emit('sync', 7, '0')],
  ['chat with no sender', 'bad-message', (a, id) => a.emit('chat', id, 'Hello')],
  ['a message named disconnect', 'bad-message', (a, id) => a.write(`2/rpsls,["disconnect","${id}"]`)],
  ['a frame that only servers send', 'bad-message', (a) => a.write('4/rpsls,{"toString":1}')],
  ['bytes', 'bad-message', (a) => a.write(new Uint8Array(4))],
  ['a move of 20,000 nested lists', 'too-large', (a) => playText(a, nested(20_000))],
  ['a move of 100,000 letters', 'too-large', (a) => playText(a, `"${'x'.repeat(100_000)}"`)],
])('%s is dropped, and the same client plays on', async (_, code, send) => {
  const { match, dropped, errors } = await serve([game]);
  const { players, matchID } = await match(game, 2);
  const [a] = players;
  send(a as Player<unknown>, matchID);
  await a.play({ weapon: 'rock' });
  expect(a.state()).toMatchObject({ _stateID: 1, G: { status: { chosen: { a: true } } } });
  expect([dropped, errors]).toEqual([[code], []]);
  expect(Object.keys(Object.prototype)).toEqual([]);
});

test('a message may nest 32 deep and hold 65,536 characters', async () => {
  const { match, dropped } = await serve([game]);
  const { players, matchID } = await match(game, 2);
  const [a, b] = players;
  const chat = (payload: string) =>
    `2/rpsls,["chat","${matchID}",{"sender":"0","payload":${payload}},"${a.seating.credentials}"]`;
  const long = (length: number) => chat(`"${'x'.repeat(length - chat('""').length)}"`);
  for (const frame of [chat(nested(30)), chat(nested(31)), long(65_536), long(65_537)]) a.write(frame);
  await a.sync();
  await b.sync();
  expect([b.client.chatMessages.length, dropped.length]).toEqual([2, 2]);
});

test('a move is logged without whatever else its action held', async () => {
  const [a] = (await (await serve([game])).match(game, 2)).players;
  a.send({
    type: 'MAKE_MOVE',
    padding: 1,
    payload: { type: 'play', args: [{ weapon: 'rock' }], padding: 1 },
  });
  await a.sync();
  expect(a.state().G.status.chosen.a).toBe(true);
  expect(a.heard()).not.toContain('padding');
});

test("a message of the server's own reaches its listener", async () => {
  const { server, match } = await serve([game]);
  const heard = new Promise((resolve) =>
    server.app._io.of('rpsls').on('connection', (socket) => socket.on('wave', (_, hand) => resolve(hand))),
  );
  const { players, matchID } = await match(game, 2);
  players[0].emit('wave', matchID, 'left');
  expect(await heard).toBe('left');
});

test('a connection that opens sockets without end is closed', async () => {
  const { match, dropped } = await serve([game]);
  const [a] = (await match(game, 2)).players;
  for (let i = 0; i < 3; i++) a.write('0/rpsls,');
  await eventually(() => dropped.includes('too-fast'));
  await a.until(({ isConnected }) => !isConnected);
});
