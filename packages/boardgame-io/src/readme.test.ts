import * as pick15 from '@games/pick15';
import { createBot } from '@games/pick15/bots';
import { expect, test } from 'vitest';
import { toBoardgame } from '.';
import { examplesIn, run } from './testing/examples';
import { eventually, LOOPBACK, serve, silenceServer } from './testing/online';

const [duel] = examplesIn('README.md');
const [bot] = examplesIn('docs/bots.md');

test("the guide's bot takes a seat, and holds a perfect player to a draw", async () => {
  const game = toBoardgame(pick15);
  const { url, lobby, join } = await serve([game]);
  const { matchID } = await lobby.createMatch('pick15', { numPlayers: 2 });
  const red = await join(game, matchID);
  const { playerID, playerCredentials } = await lobby.joinMatch('pick15', matchID, { playerName: 'Bot' });
  (await run(bot)).seatBot(url, matchID, playerID, playerCredentials);
  while (!red.state().ctx.gameover) {
    await red.play(createBot('perfect')(pick15.restore(red.state().G.save)));
    red.client.sendChatMessage('Your move');
    await red.until(({ isActive, ctx }) => isActive || ctx.gameover);
  }
  expect(red.state()).toMatchObject({ _stateID: 9, ctx: { gameover: { draw: true } } });
  await eventually(() => red.client.matchData?.[1]?.isConnected === false);
});

test("the guide's bot stops when there is no such match", async () => {
  const { server, url, dropped } = await serve([toBoardgame(pick15)]);
  (await run(bot)).seatBot(url, 'gone', '0', 'credentials');
  await eventually(() => dropped.length > 0 && server.app._io.of('pick15').sockets.size === 0);
  expect(dropped).toEqual(['no-match']);
});

test("the README's example plays its match", async () => {
  // Only the address changes: a free port on loopback.
  const code = duel
    .replace('run(8000)', `run(${JSON.stringify(LOOPBACK)})`)
    .replace("'http://localhost:8000'", "'http://127.0.0.1:' + running.appServer.address().port");
  expect(code).not.toContain('8000');
  silenceServer();
  await run(code);
  expect(console.log).toHaveBeenLastCalledWith({ winner: '0', scores: [1, 0] });
});
