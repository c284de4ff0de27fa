import { readdirSync } from 'node:fs';
import { seededRandom } from '@games/core';
import * as pick15 from '@games/pick15';
import * as rpsls from '@games/rpsls';
import { PostgresStore } from 'bgio-postgres';
import { LobbyClient } from 'boardgame.io/client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { guard, toBoardgame } from '../..';
import { findPostgres, NO_POSTGRES, startCluster } from '../../testing/cluster';
import { examplesIn, run } from '../../testing/examples';
import { fleetOn } from '../../testing/fleet';
import { gamesIn, type Served, THIS_CHECKOUT } from '../../testing/games';
import { eventually, LOOPBACK, serve, silenceServer } from '../../testing/online';
import { expectToPlayOn, readSave, SAVES } from '../../testing/saves';
import { gate } from '../../testing/storage';

test('having no PostgreSQL is an error only under REQUIRE_POSTGRES', () => {
  expect(findPostgres({}, '/nowhere')).toBeUndefined();
  expect(() => findPostgres({ REQUIRE_POSTGRES: '1' }, '/nowhere')).toThrow('REQUIRE_POSTGRES is set');
});

const GAMES = gamesIn(THIS_CHECKOUT);
const bin = findPostgres();
if (!bin) process.stderr.write(`The tests of real storage were skipped: ${NO_POSTGRES}\n`);

// Thousands of stored moves take minutes on a busy machine.
describe.skipIf(!bin)('on PostgreSQL', { timeout: 600_000 }, () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  let db: PostgresStore;
  const stores: PostgresStore[] = [];
  const random = seededRandom('postgres');

  beforeAll(async () => {
    cluster = await startCluster(bin as string);
    db = new PostgresStore(cluster.url, { logging: false });
    stores.push(db);
  });
  afterAll(async () => {
    for (const store of stores) await store.sequelize.close();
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

  /** A server in this process, with a store of its own. */
  async function serverOf(game, Store = PostgresStore, options = {}) {
    const statements: string[] = [];
    const store = new Store(cluster.url, { ...options, logging: (sql) => statements.push(sql) });
    stores.push(store);
    return { ...(await serve([game], guard, { db: store })), statements, store };
  }

  test.each(readdirSync(new URL('postgres', SAVES)))(
    'the stored row %s opens as it was, and plays on',
    async (file) => {
      const { row, views } = readSave(`postgres/${file}`);
      const game = toBoardgame(await import(`@games/${row.gameName}`));
      const online = await serverOf(game);
      await db.sequelize.query('INSERT INTO "Games" SELECT * FROM json_populate_record(NULL::"Games", $1)', {
        bind: [JSON.stringify(row)],
      });
      await expectToPlayOn(online, game, {
        matchID: row.id,
        metadata: row,
        state: row.state,
        log: row.log,
        views,
      });
    },
  );

  test("the guide's server stores its matches", async () => {
    silenceServer();
    vi.stubEnv('DATABASE_URL', cluster.url);
    onTestFinished(() => void vi.unstubAllEnvs());
    const code = examplesIn('docs/storage.md')[0].replace('run(8000)', `run(${JSON.stringify(LOOPBACK)})`);
    expect(code).not.toContain('8000');
    const { server, running } = await run(`${code}export { server, running };`);
    stores.push(server.db);
    onTestFinished(() => server.kill(running));
    const lobby = new LobbyClient({ server: `http://127.0.0.1:${running.appServer.address().port}` });
    const { matchID } = await lobby.createMatch('pick15', { numPlayers: 2 });
    expect(await db.listMatches()).toContain(matchID);
  });

  test('a move takes one statement, and the plain store reads what it wrote', async () => {
    const game = toBoardgame(pick15);
    const { match, statements, lobby } = await serverOf(game);
    const { players, matchID, settle } = await match(game, 2);
    await settle();
    await lobby.getMatch('pick15', matchID);
    // Until both are seated, the server looks for moves that were made elsewhere.
    const count = () => statements.filter((sql) => !sql.includes('unnest')).length;
    const before = count();
    for (const [i, tile] of [2, 9, 7, 5, 6].entries()) {
      await players[i % 2].until(({ isActive }) => isActive);
      await players[i % 2].play(tile);
    }
    expect(count() - before).toBe(5);
    const { state, log, metadata } = await db.fetch(matchID, { state: true, log: true, metadata: true });
    expect([state._stateID, metadata.gameover]).toEqual([5, { winner: '0', scores: [1, 0] }]);
    expect(log.filter(({ redact }) => redact).map(({ _stateID }) => _stateID)).toEqual([0, 1, 2, 3, 4]);
  });

  test('a refusal with a character that PostgreSQL cannot read as text costs nothing', async () => {
    const game = toBoardgame(rpsls);
    const [a] = (await (await serverOf(game)).match(game, 2)).players;
    await a.play({ weapon: 'rock', '\0\ud800': 1 });
    await a.sync();
    expect(a.state().G.refusal?.path).toEqual(['\0\ud800']);
    await a.play({ weapon: 'rock' });
    expect(a.state().G.choice?.weapon).toBe('rock');
  });

  test("a subclass's own methods are used", async () => {
    const stored: number[] = [];
    class Counting extends PostgresStore {
      override setState(id, state, entries) {
        stored.push(state._stateID);
        return super.setState(id, state, entries);
      }
    }
    const game = toBoardgame(pick15);
    await (await (await serverOf(game, Counting)).match(game, 2)).players[0].play(5);
    expect(stored).toEqual([1]);
  });

  test.each([
    ['in_schema', (schema) => ({ schema })],
    ['underscored', (schema) => ({ schema, define: { underscored: true } })],
    [
      'on_path',
      (schema) => ({ searchPath: `${schema}, public`, dialectOptions: { prependSearchPath: true } }),
    ],
  ])('a store whose table is %s plays', async (schema, optionsFor) => {
    // bgio-postgres has one model for all stores, and the latest store owns it.
    onTestFinished(() => void stores.push(new PostgresStore(cluster.url, { logging: false })));
    await db.sequelize.query(`CREATE SCHEMA ${schema}`);
    const game = toBoardgame(pick15);
    const [red] = (await (await serverOf(game, PostgresStore, optionsFor(schema))).match(game, 2)).players;
    await red.play(5);
    await red.sync();
    expect(red.state().G.status.toMove).toBe('blue');
  });

  test('two servers that serve one match lose no choice, and both players end with the true state', async () => {
    const game = toBoardgame(rpsls, { rounds: 3 });
    const [here, there] = [await serverOf(game), await serverOf(game)];
    const { matchID } = await here.lobby.createMatch('rpsls', { numPlayers: 2 });
    const a = await here.join(game, matchID);
    await a.sync();
    await here.lobby.getMatch('rpsls', matchID);
    const b = await there.join(game, matchID);
    for (let round = 1; round <= 3; round++) {
      a.client.moves.play?.({ weapon: 'rock' });
      b.client.moves.play?.({ weapon: 'paper' });
      for (const each of [a, b]) await each.until(({ G }) => G.status.rounds.length === round);
    }
    expect([a, b].map((each) => each.state().ctx.gameover)).toEqual(
      Array(2).fill({ winner: '1', scores: [0, 3] }),
    );
    expect([...here.errors, ...there.errors]).toEqual([]);
  });

  test('of two moves for one turn through two servers, one counts and both clients see it', async () => {
    const game = toBoardgame(pick15);
    const [here, there] = [await serverOf(game), await serverOf(game)];
    const { players, matchID } = await here.match(game, 2);
    // Every seat is taken at each server, so neither looks elsewhere.
    const [twin] = [await there.enter(game, players[0].seating), await there.enter(game, players[1].seating)];
    await players[0].play(5);
    await twin.play(2);
    const { state } = await db.fetch(matchID, { state: true });
    expect([state._stateID, twin.state().G.status.moves]).toMatchObject([1, [{ number: 5 }]]);
  });

  test('players who join at once through two processes never get the same seat', async () => {
    const fleet = await fleetOf('a', 'b');
    const [a, b] = [fleet.lobbyOf('a'), fleet.lobbyOf('b')];
    for (let i = 0; i < 50; i++) {
      const { matchID } = await a.createMatch('rpsls', { numPlayers: 2 });
      const answers = await Promise.allSettled(
        [a, b, a, b].map((lobby) => lobby.joinMatch('rpsls', matchID, { playerName: 'Ann' })),
      );
      const { players } = (await db.fetch(matchID, { metadata: true })).metadata;
      const given = answers.map(
        ({ value, reason }) => reason?.message ?? value.playerID + value.playerCredentials,
      );
      const stored = Object.values(players).map(({ id, credentials }) => `${id}${credentials}`);
      expect(given.sort()).toEqual([...stored, 'HTTP status 409', 'HTTP status 409']);
    }
  });

  test('players who ask for a rematch at once through two processes get the same one', async () => {
    const fleet = await fleetOf('a', 'b');
    for (let i = 0; i < 10; i++) {
      const { matchID, seatings } = await fleet.create('a', GAMES.rpsls);
      const [first, second] = await Promise.all(
        ['a', 'b'].map((name, seat) =>
          fleet.lobbyOf(name).playAgain('rpsls', matchID, seatings[seat] as never),
        ),
      );
      expect(first).toEqual(second);
    }
  });

  test.each(['unknown', '\0'])('the ID %j is no match', async (matchID) => {
    const game = toBoardgame(rpsls);
    const { knock, dropped, errors } = await serverOf(game);
    const { client } = knock(game, { matchID, playerID: '0' });
    await eventually(() => client.matchData?.length === 0);
    expect([dropped[0], errors, await db.fetch(matchID, { state: true })]).toEqual(['no-match', [], {}]);
  });

  test('a client that connects while the database restarts catches up by itself', async () => {
    const game = toBoardgame(pick15);
    const { match, knock, errors } = await serverOf(game);
    const [red, blue] = (await match(game, 2)).players;
    blue.stop();
    await red.play(5);
    let back = blue;
    await cluster.restart(async () => {
      back = knock(game, blue.seating);
      // Its goodbye may have failed too.
      await eventually(() => errors.length > 2);
    });
    await back.until(({ isActive }) => isActive);
    await back.play(2);
    await red.until(({ G }) => G.status.moves.length === 2);
  });

  test('a move sent while the database restarts is answered, and can be sent again', async () => {
    const game = toBoardgame(pick15);
    const [red, blue] = (await (await serverOf(game)).match(game, 2)).players;
    let back: unknown;
    await cluster.restart(async () => {
      red.client.moves.play?.(5);
      back = red.cutOff();
      await red.until(({ G, isConnected }) => G.refusal?.code === 'unconfirmed' && !isConnected);
    });
    await back;
    expect(red.state().G).toMatchObject({ refusal: null, status: { moves: [] } });
    await red.play(5);
    await blue.until(({ isActive }) => isActive);
  });

  test("the guide's bot makes the move that it could not make while the database restarted", async () => {
    const game = toBoardgame(pick15);
    const { url, lobby, join, store, errors } = await serverOf(game);
    const { matchID } = await lobby.createMatch('pick15', { numPlayers: 2 });
    const red = await join(game, matchID);
    const { playerID, playerCredentials } = await lobby.joinMatch('pick15', matchID, { playerName: 'Bot' });
    (await run(examplesIn('docs/bots.md')[0])).seatBot(url, matchID, playerID, playerCredentials);
    await red.until(() => red.client.matchData?.[1]?.isConnected);

    // The bot's move is the second write from here on.
    const write = gate();
    let writes = 0;
    store.sequelize.addHook('beforeQuery', async ({ bind }) => {
      if (JSON.stringify(bind ?? '').includes('_stateID') && ++writes === 2) await write.wait();
    });
    await red.play(5);
    await write.reached;
    await cluster.restart(async () => {
      write.open();
      await eventually(() => errors.length > 1);
    });
    await red.until(({ G }) => G.status.moves.length === 2);
    await red.play({ resign: true });
    await red.until(() => !red.client.matchData?.[1]?.isConnected);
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
