import * as pick15 from '@games/pick15';
import * as rpsls from '@games/rpsls';
import { expect, test } from 'vitest';
import { guard, toBoardgame } from '..';
import { eventually, serve } from '../testing/online';

const game = toBoardgame(rpsls);
const other = toBoardgame(pick15);

const isTold = ({ client }) => eventually(() => client.getState() === null && client.matchData?.length === 0);

test('a match in memory is gone after a restart, and its clients can tell', async () => {
  const before = await serve([game]);
  const { players, spectator } = await before.match(game, 2, { rounds: 5 });
  await players[0].play({ weapon: 'spock' });
  const { port } = before.server.app.server.address();
  await new Promise((closed) => before.server.app._io.close(closed));
  await players[1].until(({ isConnected }) => !isConnected);
  players[1].client.moves.play?.({ weapon: 'rock' });

  const { server, errors } = await serve([game], guard, {}, port);
  for (const each of [...players, spectator]) await isTold(each);
  expect([server.db.listMatches(), errors]).toEqual([[], []]);
});

test.each(['0', undefined])('opening an unknown ID as player %s makes no match', async (playerID) => {
  const { server, lobby, knock, dropped } = await serve([game]);
  const player = knock(game, { matchID: 'default', playerID });
  await isTold(player);
  expect([server.db.listMatches(), dropped]).toEqual([[], ['no-match']]);

  // The same client can go on to a match that is there.
  const { matchID } = await lobby.createMatch('rpsls', { numPlayers: 2 });
  player.client.updateMatchID(matchID);
  await player.until(() => true);
  expect(player.client.matchData).toHaveLength(2);
});

test('a move in a match that was wiped tells its player so', async () => {
  const { server, match } = await serve([game]);
  const { players, matchID } = await match(game, 2);
  server.db.wipe(matchID);
  players[0].client.moves.play?.({ weapon: 'rock' });
  await isTold(players[0]);
});

test("another game's match is no match, and plays on", async () => {
  const { knock, match, dropped, errors } = await serve([game, other]);
  const { players, matchID } = await match(other, 2);
  const stray = knock(game, players[0].seating);
  const payload = { type: 'play', args: [{ weapon: 'rock' }], ...players[0].seating };
  stray.emit('update', { type: 'MAKE_MOVE', payload }, 0, matchID, '0');
  await eventually(() => dropped.length === 2);
  await isTold(stray);
  await players[0].play(5);
  expect([players[0].state()._stateID, dropped, errors]).toEqual([1, ['wrong-game', 'wrong-game'], []]);
});

test('a client of a match that was wiped does not spoil the next of that ID', async () => {
  const { server, lobby, enter, join, errors } = await serve([game, other], guard, { uuid: () => 'room' });
  await enter(other, await lobby.createMatch('pick15', { numPlayers: 2 }));
  server.db.wipe('room');
  await lobby.createMatch('rpsls', { numPlayers: 2 });
  const a = await join(game, 'room');
  await a.play({ weapon: 'rock' });
  expect([a.state().G.status.chosen.a, errors]).toEqual([true, []]);
});
