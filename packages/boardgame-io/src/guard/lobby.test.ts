import { request } from 'node:http';
import * as rpsls from '@games/rpsls';
import { expect, test } from 'vitest';
import { guard, toBoardgame } from '..';
import { serve } from '../testing/online';
import { flatFile, gate } from '../testing/storage';

const game = toBoardgame(rpsls);

async function emptyMatch(prepare = guard) {
  const online = await serve([game], prepare, { db: flatFile().db });
  const { matchID } = await online.lobby.createMatch('rpsls', { numPlayers: 2 });
  return { ...online, matchID, address: `${online.url}/games/rpsls/${matchID}/join` };
}

test('players who join at once get a seat each, while there is one', async () => {
  const { lobby, matchID } = await emptyMatch();
  const seats = await Promise.all(
    ['Ann', 'Bo', 'Cy'].map((playerName) =>
      lobby.joinMatch('rpsls', matchID, { playerName }).then(
        ({ playerID }) => playerID,
        ({ message }) => message,
      ),
    ),
  );
  expect(seats.sort()).toEqual(['0', '1', 'HTTP status 409']);
});

test('players who ask for a rematch at once get the same one', async () => {
  const { lobby, match } = await emptyMatch();
  const { matchID, players } = await match(game, 2);
  const [first, second] = await Promise.all(
    players.map(({ seating }) => lobby.playAgain('rpsls', matchID, seating as never)),
  );
  expect(first).toEqual(second);
});

test("a program's own write is stored, though a request for that match fails meanwhile", async () => {
  const asked = gate();
  const authenticateCredentials = () => asked.wait(false);
  const { server, lobby } = await serve([game], guard, { authenticateCredentials });
  const { matchID } = await lobby.createMatch('rpsls', { numPlayers: 2 });
  const leaving = lobby.leaveMatch('rpsls', matchID, { playerID: '0', credentials: 'wrong' });
  await asked.reached;
  server.db.setMetadata(matchID, {
    ...server.db.fetch(matchID, { metadata: true }).metadata,
    unlisted: true,
  });
  asked.open();
  await expect(leaving).rejects.toThrow('403');
  expect((await lobby.getMatch('rpsls', matchID)).unlisted).toBe(true);
});

test('a request that never ends holds up nobody', async () => {
  const { server, join, matchID, address } = await emptyMatch();
  const slow = request(address, { method: 'POST', headers: { 'Content-Type': 'application/json' } });
  slow.on('error', () => {}).write('{');
  await new Promise((arrived) => server.app.server.once('request', arrived));
  await (await join(game, matchID)).play({ weapon: 'rock' });
  slow.destroy();
});

test("the server's own middleware still runs around a route", async () => {
  const statuses: number[] = [];
  const { join, matchID } = await emptyMatch((server) => {
    guard(server).router.post('/games/:name/:id/join', async (context, next) => {
      await next();
      statuses.push(context.status);
    });
    return server;
  });
  await join(game, matchID);
  expect(statuses).toEqual([200]);
});

test.each([
  ['"playerID":"__proto__"', 400, '"__proto__" is not a player ID'],
  ['"playerID":{"toString":1}', 400, 'an object is not a player ID'],
  [`"data":${'['.repeat(20_000)}${']'.repeat(20_000)}`, 413, 'A message can nest 32 deep at most'],
  [`"data":"${'x'.repeat(70_000)}"`, 413, 'A message can have 65536 characters at most'],
])('bad request %# to join is answered with its reason', async (field, status, reason) => {
  const { join, matchID, address } = await emptyMatch();
  const headers = { 'Content-Type': 'application/json' };
  const answer = await fetch(address, { method: 'POST', headers, body: `{"playerName":"Ann",${field}}` });
  const polluted = Object.keys(Object.prototype);
  for (const key of polluted) Reflect.deleteProperty(Object.prototype, key);
  expect([answer.status, await answer.text(), polluted]).toEqual([status, reason, []]);
  expect((await join(game, matchID)).seating.playerID).toBe('0');
});
