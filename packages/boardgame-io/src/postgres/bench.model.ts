// Matches and moves a second through one server process and through two, on one PostgreSQL.
import { availableParallelism, loadavg } from 'node:os';
import { seededRandom } from '@games/core';
import { findPostgres, NO_POSTGRES, startCluster } from './cluster.model';
import { fleetOn } from './fleet.model';
import { GAMES } from './games.model';

const [AT_ONCE, WARM_UP, MATCHES, RUNS] = [20, 20, 100, 3];

/** Plays whole matches of Pick15: made and joined in the lobby, with two new sockets each. */
async function play(fleet: ReturnType<typeof fleetOn>, names: string[], matches: number) {
  const random = seededRandom('bench');
  let [begun, moves] = [0, 0];
  const start = performance.now();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async (_, table) => {
      while (begun++ < matches) {
        const match = await fleet.create(names[table % names.length] as string, GAMES.pick15);
        await match.finish(random);
        moves += match.latest()._stateID;
      }
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  return { 'matches/s': Number((matches / seconds).toFixed(1)), 'moves/s': Math.round(moves / seconds) };
}

async function measure(database: string, names: string[]) {
  const fleet = fleetOn(database);
  try {
    for (const name of names) await fleet.start(name);
    await play(fleet, names, WARM_UP);
    return { processes: names.length, ...(await play(fleet, names, MATCHES)) };
  } finally {
    await fleet.close();
  }
}

const bin = findPostgres();
if (!bin) throw new Error(NO_POSTGRES);
console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]} at the start`);
const cluster = await startCluster(bin);
try {
  for (let run = 0; run < RUNS; run++) {
    for (const names of [['a'], ['a', 'b']]) console.log(await measure(cluster.url, names));
  }
} finally {
  await cluster.stop();
}
