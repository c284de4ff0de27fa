import { pickOne, seededRandom } from '@games/core';
import * as rpsls from '@games/rpsls';
import { expect, test } from 'vitest';
import { toBoardgame } from '.';
import { serve } from './testing/online';

test.each([
  [30, 0.18],
  [300, 12],
])('an RPSLS match of %i rounds sends a player %d MB, as the guide says', async (rounds, megabytes) => {
  const game = toBoardgame(rpsls, { rounds });
  const { players, spectator } = await (await serve([game])).match(game, 2);
  spectator.stop();
  const random = seededRandom('traffic');
  for (let round = 1; round <= rounds; round++) {
    for (const { client, state } of players) client.moves.play?.(pickOne(state().G.legalMoves, random));
    for (const player of players) await player.until(({ G }) => G.status.rounds.length === round);
  }
  expect(Number((players[0].heard().length / 1e6).toPrecision(2))).toBe(megabytes);
});
