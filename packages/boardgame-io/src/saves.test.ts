import { readdirSync, readFileSync } from 'node:fs';
import { pickOne, seededRandom } from '@games/core';
import { expect, test } from 'vitest';
import { guard, toBoardgame } from '.';
import { serve } from './online.model';
import { flatFile } from './storage.model';

// Each file holds an unfinished match as a release stored it, and what each seat saw. None is ever changed.
const folder = new URL('../saves/', import.meta.url);

test.each(readdirSync(folder))('the stored match %s opens as it was, and can be finished', async (file) => {
  const { initialState, metadata, state, log, views } = JSON.parse(
    readFileSync(new URL(file, folder), 'utf8'),
  );
  const game = toBoardgame(await import(`@games/${metadata.gameName}`));
  // Every FlatFile in a process shares one store, where the last test's server may still be noting who left.
  const matchID = file.replace('.json', '');
  const { db } = flatFile();
  const { enter, lobby, errors } = await serve([game], guard, { db });
  await db.createMatch(matchID, { initialState, metadata });
  await db.setState(matchID, state, log);

  const players = await Promise.all(
    Object.entries(metadata.players).map(([playerID, { credentials }]) =>
      enter(game, { matchID, playerID, credentials }),
    ),
  );
  expect(players.map((player) => player.state().G)).toMatchObject(views);

  const random = seededRandom(file);
  let { ctx, _stateID } = state;
  while (!ctx.gameover) {
    const mover = players[Number(Object.keys(ctx.activePlayers)[0])];
    await mover.until((now) => now._stateID === _stateID);
    await mover.play(pickOne(mover.state().G.legalMoves, random));
    ({ ctx, _stateID } = mover.state());
  }
  expect([(await lobby.getMatch(metadata.gameName, matchID)).gameover, errors]).toEqual([ctx.gameover, []]);
});
