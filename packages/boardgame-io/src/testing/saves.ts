// Each file in saves/ holds an unfinished match as a release stored it, and what each seat saw. None is ever changed.
import { readFileSync } from 'node:fs';
import { pickOne, seededRandom } from '@games/core';
import type { Game } from 'boardgame.io';
import { expect } from 'vitest';
import type { serve } from './online';

export const SAVES = new URL('../../saves/', import.meta.url);

export const readSave = (file: string) => JSON.parse(readFileSync(new URL(file, SAVES), 'utf8'));

/** Seats every player, checks what they see, and plays to the end. A very long match ends by resigning. */
export async function expectToPlayOn(
  { enter, lobby, errors }: Awaited<ReturnType<typeof serve>>,
  game: Game,
  { matchID, metadata, state, log, views }: ReturnType<typeof readSave>,
) {
  const players = await Promise.all(
    Object.entries(metadata.players).map(([playerID, { credentials }]) =>
      enter(game, { matchID, playerID, credentials }),
    ),
  );
  expect(players.map((player) => player.state().G)).toMatchObject(views);
  for (const [seat, { G, log: sent }] of players.map((player) => player.state()).entries()) {
    if (G.refusal) expect(G.refusal.path).toEqual(views[seat].refusal.path ?? []);
    expect(sent.map(({ action }) => action.payload.args ?? null)).toEqual(log.map(() => null));
  }

  const random = seededRandom(matchID);
  let { ctx, _stateID } = state;
  while (!ctx.gameover) {
    const mover = players[Number(Object.keys(ctx.activePlayers)[0])];
    await mover.until((now) => now._stateID === _stateID);
    await mover.play(_stateID < 100 ? pickOne(mover.state().G.legalMoves, random) : { resign: true });
    expect(mover.state().G.refusal).toBeNull();
    ({ ctx, _stateID } = mover.state());
  }
  expect([(await lobby.getMatch(metadata.gameName, matchID)).gameover, errors]).toEqual([ctx.gameover, []]);
}
