// A throwaway PostgreSQL cluster on a free loopback port.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

export const NO_POSTGRES = `PostgreSQL was not found on PATH or in ${DEBIAN}`;

/** The folder of PostgreSQL's programs. Without one the caller may skip, unless `REQUIRE_POSTGRES` is set. */
export function findPostgres({ PATH = '', REQUIRE_POSTGRES } = process.env, debian = DEBIAN) {
  const versions = existsSync(debian)
    ? readdirSync(debian).map((version) => join(debian, version, 'bin'))
    : [];
  // A client-only install can have initdb without the server.
  const hasServer = (bin: string) => ['initdb', 'postgres'].every((name) => existsSync(join(bin, name)));
  const found = [...PATH.split(delimiter), ...versions].find((bin) => bin && hasServer(bin));
  if (!found && REQUIRE_POSTGRES) throw new Error(`REQUIRE_POSTGRES is set, but ${NO_POSTGRES}`);
  return found;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startCluster(bin: string) {
  const folder = mkdtempSync(join(tmpdir(), 'games-postgres-'));
  const [data, passwordFile, password] = [join(folder, 'data'), join(folder, 'password'), randomUUID()];
  writeFileSync(passwordFile, password);
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) for (const path of [folder, passwordFile]) chownSync(path, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const access = ['--username=games', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  await promisify(execFile)(join(bin, 'initdb'), [data, '--encoding=UTF8', '--no-sync', ...access], options);

  const port = await freePort();
  async function launch() {
    const postgres = spawn(
      join(bin, 'postgres'),
      ['-D', data, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
      options,
    );
    const ended = once(postgres, 'close');
    let log = '';
    await new Promise<void>((ready, failed) => {
      postgres.stderr.on('data', (text) => {
        log += text;
        if (log.includes('ready to accept connections')) ready();
      });
      ended.then(() => failed(new Error(`PostgreSQL did not start: ${log}`)));
    });
    return () => {
      postgres.kill('SIGQUIT');
      return ended;
    };
  }

  let halt = await launch();
  return {
    url: `postgres://games:${password}@127.0.0.1:${port}/postgres`,
    /** Does something while the database is down. */
    async restart(meanwhile: () => unknown) {
      await halt();
      try {
        await meanwhile();
      } finally {
        halt = await launch();
      }
    },
    stop: () => halt().then(() => rmSync(folder, { recursive: true })),
  };
}
