import { refusalOf } from '@games/core';
import * as pick15 from '@games/pick15';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toBoardgame } from '..';
import { eventually, serve } from '../testing/online';
import { gate, intercept } from '../testing/storage';
import { Line } from './line';

test('a line handles 100 messages a second, however many are offered', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [handle, drop] = [vi.fn(), vi.fn(() => true)];
  const line = new Line({ admits: (check) => !(refusalOf(check) && drop()), report: drop });
  for (let millisecond = 0; millisecond < 2999; millisecond++) {
    line.offer(handle);
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(handle).toHaveBeenCalledTimes(300);
  await vi.runAllTimersAsync();
  expect([handle.mock.calls.length, drop.mock.calls.length]).toEqual([400, 2599]);
});

test('a flood is dropped past the 100 that may wait, and holds up no other match', async () => {
  const game = toBoardgame(pick15);
  const { server, match, dropped } = await serve([game]);
  const [red] = (await match(game, 2)).players;
  const read = gate();
  intercept(server.db, 'fetch', (call) => read.wait().then(call));
  red.client.moves.play?.(0);
  await read.reached;
  for (let i = 1; i < 1000; i++) red.client.moves.play?.(0);
  await eventually(() => dropped.length === 900);
  await (await match(game, 2)).players[0].play(5);
  read.open();
  await red.until(({ _stateID }) => _stateID === 100);
  await red.play(5);
  expect([red.state()._stateID, new Set(dropped)]).toEqual([101, new Set(['too-fast'])]);
});
