// An install from git runs this. It builds the packages that the root's `files` names, and no others.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// pnpm also runs it at every install in a clone, the one that run.js makes included.
if (!/pnpm/.test(process.env.npm_execpath)) {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  const filters = new Set(files.map((path) => `--filter=@games/${path.split('/')[1]}`));
  const { status } = spawnSync(process.execPath, ['run.js', 'build', ...filters], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
