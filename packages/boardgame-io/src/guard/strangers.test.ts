import { pickOne, seededRandom } from '@games/core';
import * as dice from '@games/fullhouse-dice';
import * as rpsls from '@games/rpsls';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { toBoardgame } from '..';
import { serve } from '../testing/online';
import { readSave } from '../testing/saves';

const game = toBoardgame(rpsls, { rounds: 2 });
const solo = toBoardgame(dice);

// Stand-ins, replaced in a frame's text: the honest match's ID, and JSON too deep for a client to write.
const [HONEST, DEEP] = ['<honest>', '<deep>'];

const word = fc.constantFrom('__proto__', 'constructor', 'toString', 'toJSON', 'length', 'payload', '', '0');
const junk = fc.oneof(
  word,
  fc.constant(DEEP),
  fc.dictionary(word, fc.jsonValue({ maxDepth: 1 }), { maxKeys: 2 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Mostly what belongs in a place, so that a message gets past the first check. */
const mostly = (fitting: fc.Arbitrary<unknown>) => fc.oneof({ weight: 9, arbitrary: fitting }, junk);
const among = (...values: unknown[]) => mostly(fc.constantFrom(...values));

const matchID = among(HONEST, 'default', 'default', 'unknown', `${HONEST}:metadata`);
const credentials = among(null, 'guess');
const move = fc.oneof(junk, fc.constantFrom({ weapon: 'rock' }, { type: 'pass' }));
const message = fc.constantFrom('0', '0', '1', '7').chain((seat) => {
  const payload = fc.record({
    type: among('play'),
    args: mostly(fc.tuple(move)),
    playerID: among(seat),
    credentials,
  });
  const action = fc.record({ type: among('MAKE_MOVE'), payload: mostly(payload) });
  const chat = fc.record({ sender: among(seat), payload: junk });
  const name = among('error', 'disconnect', 'connect', 'newListener', 'sync', 'update', 'wave');
  return fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(fc.constant('sync'), matchID, among(seat, null), credentials, among(1, 2)),
    },
    { weight: 3, arbitrary: fc.tuple(fc.constant('update'), mostly(action), among(0), matchID, among(seat)) },
    fc.tuple(fc.constant('chat'), matchID, mostly(chat), credentials),
    fc.tuple(name, matchID, junk),
  );
});

const namespace = fc.constantFrom('/rpsls', '/rpsls', '/fullhouse-dice', '/');
const frame = fc.oneof(
  { weight: 15, arbitrary: fc.tuple(fc.constantFrom('2', '2', '2', '2', '3'), namespace, message) },
  fc.tuple(fc.constantFrom('4', '51-', '61-', '9'), namespace, junk),
);

test('arbitrary messages neither stop a guarded server nor touch the honest match beside them', async () => {
  const { url, match, errors, dropped, server } = await serve([game, solo]);
  const random = seededRandom('honest');
  // A stored match that a client once made has no credentials, so some of the strangers' moves are played.
  const save = readSave('rpsls-2-no-lobby.json');
  server.db.createMatch('default', save);

  const property = fc.asyncProperty(fc.array(frame, { minLength: 8, maxLength: 16 }), async (frames) => {
    const { players, spectator, matchID } = await match(game, 2);
    const stranger = io(`${url}/rpsls`, { forceNew: true, transports: ['websocket'] });
    const sockets = [stranger, stranger.io.socket('/fullhouse-dice'), stranger.io.socket('/')];
    for (const socket of sockets) {
      if (!socket.connected) await new Promise<void>((resolve) => socket.once('connect', resolve));
    }
    try {
      let local = rpsls.newGame({ rounds: 2 });
      for (let moves = 0; moves < 4; moves++) {
        for (const [type, name, data] of frames.filter((_, i) => i % 4 === moves)) {
          const text = JSON.stringify(data).replaceAll(HONEST, matchID);
          const deep = '['.repeat(10_000) + ']'.repeat(10_000);
          stranger.io.engine.write(`${type}${name},${text.replaceAll(`"${DEEP}"`, deep)}`);
        }
        const next = pickOne(rpsls.legalMoves(local), random);
        const mover = players[next.player === 'a' ? 0 : 1];
        await mover.until(({ _stateID }) => _stateID === moves);
        await mover.play(next);
        local = rpsls.play(local, next);
      }
      // The answer to this comes after every frame before it has been dealt with.
      stranger.emit('sync', 'last', null);
      await new Promise<void>((resolve) => stranger.on('sync', (id) => id === 'last' && resolve()));
      await spectator.sync();
      expect(spectator.state()).toMatchObject({ _stateID: 4, G: { status: rpsls.status(local) } });
      expect([spectator.client.chatMessages, errors, Object.keys(Object.prototype)]).toEqual([[], [], []]);
    } finally {
      for (const socket of sockets) socket.disconnect();
      for (const each of [...players, spectator]) each.stop();
    }
  });
  await fc.assert(property);

  // The messages reached every depth: some were dropped by each layer, and some were played.
  expect(dropped).toEqual(
    expect.arrayContaining(['bad-message', 'too-large', 'no-match', 'wrong-game', 'not-seated']),
  );
  expect((await server.db.fetch('default', { state: true })).state._stateID).toBeGreaterThan(0);
});
