import { seededRandom } from '@games/core';
import { PostgresStore } from 'bgio-postgres';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findPostgres, NO_POSTGRES, startCluster } from './cluster.model';
import { fleetOn } from './fleet.model';
import { GAMES, type Served } from './games.model';

test('having no PostgreSQL is an error only under REQUIRE_POSTGRES', () => {
  expect(findPostgres({}, '/nowhere')).toBeUndefined();
  expect(() => findPostgres({ REQUIRE_POSTGRES: '1' }, '/nowhere')).toThrow('REQUIRE_POSTGRES is set');
});

const bin = findPostgres();
if (!bin) process.stderr.write(`The tests of real storage were skipped: ${NO_POSTGRES}\n`);

// Thousands of stored moves take minutes on a busy machine.
describe.skipIf(!bin)('on PostgreSQL', { timeout: 600_000 }, () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  let db: PostgresStore;
  const random = seededRandom('postgres');

  beforeAll(async () => {
    cluster = await startCluster(bin as string);
    db = new PostgresStore(cluster.url, { logging: false });
  });
  afterAll(async () => {
    await db?.sequelize.close();
    await cluster?.stop();
  });

  async function fleetOf(...names: string[]) {
    const fleet = fleetOn(cluster.url);
    onTestFinished(fleet.close);
    for (const name of names) await fleet.start(name);
    return fleet;
  }

  /** The status after each of the stored moves. */
  async function storedStatuses({ rules }: Served, matchID: string) {
    const { state } = await db.fetch(matchID, { state: true });
    const game = JSON.parse(state.G.save);
    return [0, ...game.moves].map((_, n) => rules.status({ ...game, moves: game.moves.slice(0, n) }));
  }

  test('a kill in the middle of 100 matches loses no move that was seen, and all can be finished', async () => {
    const fleet = await fleetOf('a');
    const games = Object.values(GAMES);
    const matches = await Promise.all(
      Array.from({ length: 100 }, (_, i) => fleet.create('a', games[i % games.length] as Served)),
    );
    let accepted = 0;
    await new Promise<void>((halfway) => {
      // No game ends within four moves.
      matches.map(async (match) => {
        for (let i = 0; i < 4; i++) {
          await match.move(random);
          if (++accepted === 200) halfway();
        }
      });
    });
    await fleet.close();
    const seen = matches.map((match) => match.latest());
    expect(seen.reduce((moves, { _stateID }) => moves + _stateID, 0)).toBeGreaterThanOrEqual(200);

    await fleet.start('a');
    await Promise.all(
      matches.map(async ({ served, seatings, matchID }, i) => {
        expect(await storedStatuses(served, matchID)).toContainEqual(seen[i]?.G.status);
        const match = await fleet.open(served, seatings);
        await match.finish(random);
        const { gameover } = await fleet.lobbyOf(matchID).getMatch(`${served.game.name}`, matchID);
        expect(gameover).toEqual(match.latest().ctx.gameover);
      }),
    );
  });

  test('a rematch can be played, and no choice is in the stored log', async () => {
    const fleet = await fleetOf('a');
    for (const served of [GAMES.pick15, GAMES.rpsls]) {
      const first = await fleet.create('a', served);
      await first.finish(random);
      const { nextMatchID } = await fleet
        .lobbyOf(first.matchID)
        .playAgain(`${served.game.name}`, first.matchID, first.seatings[0] as never);
      const second = await fleet.join(served, nextMatchID);
      await second.finish(random);
      const { log } = await db.fetch(nextMatchID, { log: true });
      const moves = log.filter(({ action }) => action.type === 'MAKE_MOVE');
      expect(moves.map(({ action }) => action.payload.args)).toEqual(
        Array(second.latest()._stateID).fill(null),
      );
    }
  });

  test('two processes share the database, and each plays its matches without the other', async () => {
    const fleet = await fleetOf('a', 'b');
    const homes = ['a', 'b', 'a', 'b', 'a', 'b'];
    const matches = await Promise.all(homes.map((name) => fleet.create(name, GAMES.pick15)));
    await Promise.all(matches.map((match) => match.move(random)));
    const listed = await fleet.lobbyOf('b').listMatches('pick15', { isGameover: false });
    expect(listed.matches.map(({ matchID }) => matchID)).toEqual(
      expect.arrayContaining(matches.map(({ matchID }) => matchID)),
    );

    const on = (name: string) => matches.filter((_, i) => homes[i] === name);
    await fleet.kill('a');
    await Promise.all(on('b').map((match) => match.finish(random)));
    await fleet.start('a');
    for (const { served, seatings } of on('a')) await (await fleet.open(served, seatings)).finish(random);
    for (const { served, matchID } of matches) {
      expect((await storedStatuses(served, matchID)).at(-1)?.over).toBe(true);
    }
  });
});
