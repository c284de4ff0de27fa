// `npm start`: installs and builds if need be, then runs the command where it was called from.
import { spawnSync } from 'node:child_process';

// Standard input and output belong to the command, so the build gets neither.
const build = spawnSync(process.execPath, ['run.js', 'build', '--filter=@games/cli'], {
  stdio: ['ignore', 'pipe', 'pipe'],
});
if (build.status !== 0) {
  process.stderr.write(`${build.stdout}${build.stderr}`);
  process.exit(1);
}
process.chdir(process.env.INIT_CWD ?? '.');
await import('./bin.js');
