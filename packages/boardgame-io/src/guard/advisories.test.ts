// The published advisories that can end a process on socket.io 3.1.2, its parser 4.0.5, engine.io 4.1.2 or ws 7.4.6.
// Vitest fails the run on any uncaught error, which is what would end a server's process.
import { once } from 'node:events';
import { request } from 'node:http';
import * as rpsls from '@games/rpsls';
import { expect, onTestFinished, test } from 'vitest';
import { toBoardgame } from '..';
import { serve } from '../testing/online';

const game = toBoardgame(rpsls);
const UPGRADE = { Connection: 'Upgrade', Upgrade: 'websocket' };

/** A default server, with a match that must be able to go on. */
async function serveMatch() {
  const online = await serve([game]);
  const { players, matchID } = await online.match(game, 2);
  const [a] = players;
  async function expectToPlayOn() {
    await a.play({ weapon: 'rock' });
    expect(a.state().G.status.chosen.a).toBe(true);
  }
  return { ...online, a, matchID, expectToPlayOn, address: `${online.url}/socket.io/?EIO=4&transport=` };
}

test.each([
  ['GHSA-25hc-qcg6-38wj: a message named error', ['2/rpsls,["error","ID"]']],
  ['GHSA-cqmj-92xf-r6r9: a name that is an object', ['2/rpsls,[{"toString":1},"ID"]']],
  ['GHSA-677m-j7p3-52f9: countless attachments', ['5999999-/rpsls,["chat","ID"]', new Uint8Array(4)]],
  ['CVE-2026-69185: attachments after a promise of none', ['50-/rpsls,["chat","ID"]', new Uint8Array(4)]],
])('%s', async (_, frames) => {
  const { a, matchID, expectToPlayOn, dropped, errors } = await serveMatch();
  for (const frame of frames) a.write(typeof frame === 'string' ? frame.replace('ID', matchID) : frame);
  await expectToPlayOn();
  expect([dropped, errors]).toEqual([frames.map(() => 'bad-message'), []]);
});

test('GHSA-3h5v-q93c-6h6q: a request for a socket with too many headers', async () => {
  const { address, expectToPlayOn, errors } = await serveMatch();
  // Node keeps only so many headers, and ws expects to find the last of these.
  const padding = Array.from({ length: 2000 }, (_, i) => [i.toString(36), 'x']);
  const headers = [['Host', 'x'], ...padding, ...Object.entries(UPGRADE)].flat();
  await once(request(`${address}websocket`, { headers: headers as never }).end(), 'error');
  expect(errors).toHaveLength(1);
  await expectToPlayOn();
});

test('GHSA-r7qp-cfhv-p84w: a request for a socket that is broken off', async () => {
  const { server, url, expectToPlayOn } = await serveMatch();
  const asking = request(`${url}/elsewhere`, { headers: UPGRADE });
  asking.on('error', () => {}).end();
  await new Promise((closed) =>
    server.app.server.once('upgrade', (_, socket) => {
      socket.resume().once('close', closed);
      asking.socket?.resetAndDestroy();
    }),
  );
  await expectToPlayOn();
});

test('GHSA-r635-g3xr-vw7x: bytes posted to a poll are answered, so they hold no connection', async () => {
  const { address, expectToPlayOn, dropped } = await serveMatch();
  const { sid } = JSON.parse((await (await fetch(`${address}polling`)).text()).slice(1));
  const headers = { 'Content-Type': 'application/octet-stream' };
  const { status } = await fetch(`${address}polling&sid=${sid}`, { method: 'POST', headers, body: 'x' });
  expect([status, dropped]).toEqual([400, ['bad-message']]);
  await expectToPlayOn();
});

// A WebSocket's frames, masked with zeros: the first byte of a text, one more byte of it, and a pong.
const FIRST = Buffer.from([0x01, 0x81, 0, 0, 0, 0, 0x34]);
const MORE = Buffer.from([0x00, 0x81, 0, 0, 0, 0, 0x34]);
const PONG = Buffer.concat([Buffer.from([0x8a, 0xfd, 0, 0, 0, 0]), Buffer.alloc(125)]);

test.each([
  ['tiny fragments', MORE],
  ['fragments that each pin a large chunk', Buffer.concat([MORE, ...Array(400).fill(PONG)])],
])('GHSA-96hv-2xvq-fx4p: a message of %s is cut off', async (_, piece) => {
  const { address, expectToPlayOn, dropped } = await serveMatch();
  const headers = { ...UPGRADE, 'Sec-WebSocket-Version': 13, 'Sec-WebSocket-Key': btoa('x'.repeat(16)) };
  const [, socket] = await once(request(`${address}websocket`, { headers }).end(), 'upgrade');
  onTestFinished(() => void socket.destroy());
  socket.on('error', () => {}).resume();
  socket.write(Buffer.concat([FIRST, ...Array(Math.ceil(300_000 / piece.length)).fill(piece)]));
  await new Promise((closed) => socket.once('close', closed));
  expect(dropped).toContain('too-large');
  await expectToPlayOn();
});

test('the longest messages, in the widest characters, are not cut off', async () => {
  const { a, expectToPlayOn, dropped } = await serveMatch();
  for (let i = 0; i < 5; i++) a.client.sendChatMessage('語'.repeat(65_000));
  await expectToPlayOn();
  expect([a.client.chatMessages.length, dropped]).toEqual([5, []]);
});
