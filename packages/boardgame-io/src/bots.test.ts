import * as bowling from '@games/bowling';
import { type Library, seededRandom } from '@games/core';
import * as dice from '@games/fullhouse-dice';
import * as pick15 from '@games/pick15';
import * as rpsls from '@games/rpsls';
import { createBot } from '@games/rpsls/bots';
import { MCTSBot, RandomBot, Step } from 'boardgame.io/ai';
import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import { expect, test } from 'vitest';
import { toBoardgame } from '.';
import { serve } from './testing/online';

type AnyRules = Library<unknown, unknown, never>;

test.each<[string, AnyRules, object]>([
  ['pick15', pick15, {}],
  ['rpsls', rpsls, { rounds: 2 }],
])('RandomBot plays a local match of %s to its end', async (_, rules, options) => {
  const game = { ...toBoardgame(rules, options as never, { local: true }), seed: 1 };
  const client = Client({
    game,
    playerID: '0',
    multiplayer: Local({ bots: { 1: RandomBot } }),
    debug: false,
  });
  const until = (ready: (state: ReturnType<typeof client.getState>) => unknown) =>
    new Promise<void>((resolve) => client.subscribe((state) => ready(state) && resolve()));
  client.start();
  while (!client.getState()?.ctx.gameover) {
    client.moves.play?.(client.getState()?.G.legalMoves[0]);
    await until((state) => state?.isActive || state?.ctx.gameover);
  }
  expect(client.getState()?.G.status.over).toBe(true);
  client.stop();
});

test.each<[string, AnyRules]>([
  ['bowling', bowling],
  ['fullhouse-dice', dice],
])('RandomBot steps through %s with no refusal', async (_, rules) => {
  const game = toBoardgame(rules);
  const client = Client({ game, numPlayers: 1, debug: false });
  const bot = new RandomBot({ enumerate: game.ai?.enumerate as never, seed: 1 });
  while (!client.getState()?.ctx.gameover) {
    expect(await Step(client, bot)).toBeDefined();
    expect(client.getState()?.G.refusal).toBeNull();
  }
});

test('MCTSBot takes a win', async () => {
  const game = toBoardgame(pick15);
  const client = Client({ game, debug: false });
  for (const tile of [2, 9, 7, 5]) client.moves.play?.(tile);
  await Step(client, new MCTSBot({ game, enumerate: game.ai?.enumerate as never, seed: 1, iterations: 100 }));
  expect(client.getState()?.ctx.gameover).toMatchObject({ winner: '0' });
});

test("RandomBot moves from a client's view of an online match", async () => {
  const game = toBoardgame(pick15);
  const [red, blue] = (await (await serve([game])).match(game, 2)).players;
  // Not through `Step`, which sends no credentials.
  const bot = new RandomBot({ enumerate: game.ai?.enumerate as never, seed: 1 });
  await red.play((await bot.play(red.state(), '0')).action.payload.args[0]);
  await blue.until(({ isActive }) => isActive);
  expect(blue.state().G.status.moves).toHaveLength(1);
});

test('one of our own bots takes a seat, and chooses while the other choice is a secret', async () => {
  const game = toBoardgame(rpsls, { rounds: 6 });
  const [ann, seat] = (await (await serve([game])).match(game, 2)).players;
  const bot = createBot('adaptive', { player: 'b', random: seededRandom(1) });
  for (let round = 1; round <= 6; round++) {
    await ann.play({ weapon: 'rock' });
    await seat.until(({ G }) => G.status.chosen.a);
    await seat.play(bot(rpsls.restore(seat.state().G.save)));
    await ann.until(({ G }) => G.status.rounds.length === round);
  }
  expect(ann.state().ctx.gameover).toMatchObject({ winner: '1' });
});
