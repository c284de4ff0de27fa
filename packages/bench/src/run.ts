import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const BY_DEFAULT = ['speed', 'size', 'season', 'league'];
const ON_REQUEST = ['growth', 'pick15-bots', 'rpsls-bots'];

const [name, ...rest] = process.argv.slice(2);
if (name && ![...BY_DEFAULT, ...ON_REQUEST].includes(name)) {
  console.error(`There is no benchmark "${name}". Choose from: ${[...BY_DEFAULT, ...ON_REQUEST].join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}`);
// Otherwise boardgame.io runs checks that are meant for development.
const env = { ...process.env, NODE_ENV: 'production' };
// A process each, so that one benchmark's warmed-up code and garbage cannot colour the next.
for (const each of name ? [name] : BY_DEFAULT) {
  const file = fileURLToPath(new URL(`${each}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, file, ...rest], {
    stdio: 'inherit',
    env,
  });
  if (status !== 0) process.exit(status ?? 1);
}
