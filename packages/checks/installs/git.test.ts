import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../../package.json';
import { deadLinksOfPackage } from '../src/links';
import { blocksIn, commandsIn } from '../src/markdown';
import { BUN, commitAll, newProject, run, runWith, scratch, USER_ENV } from '../src/project';
import { entriesOf, IMPORTABLE, PACKAGES, ROOT, read } from '../src/workspace';

const folder = scratch();
afterAll(() => rmSync(folder, { recursive: true }));

// A repository of its own, so that what is checked is the working tree, committed or not.
const repository = join(folder, 'games.git');
const url = `git+${pathToFileURL(repository)}#${commitAll(ROOT, repository)}`;
const guide = read('docs/installing.md');
const node = (project, code) => run(project, 'node', '--input-type=module', '--eval', code);
const SLOW = { timeout: 900_000 };

/** Runs the guide's line for this tool, with the repository's address in it. `program` is the tool's package. */
function installFromGit(project, tool, program?) {
  const [line] = commandsIn(guide, new RegExp(`^${tool} (install|add) .*<url>`));
  const command = line.replace('<url>', url).replace(tool, program ? `npx --yes ${program}` : tool);
  // The first install builds from nothing, and the next finds its builds.
  runWith({ ...USER_ENV, TURBO_CACHE_DIR: join(folder, 'builds') }, project, 'sh', '-c', command);
}

const entries = IMPORTABLE.flatMap(entriesOf).map(({ specifier }) => specifier.slice(1));
const USE = `${entries.map((entry, i) => `export * as entry${i} from '${entry}';`).join('\n')}
  import { parse, score } from 'games/bowling';
  import { openFile, readScores } from 'games/bowling-files';
  import { newGame } from 'games/pick15';
  import { analyze } from 'games/pick15/bots';
  openFile(new Uint8Array([88])).then((sheets) =>
    console.log(score(parse('X 7/ 9-')), analyze(newGame()).length, readScores(sheets).bowlers.length));`;

test('npm installs the repository as games, with its docs and types for every entry', SLOW, () => {
  const project = newProject(folder);
  installFromGit(project, 'npm');
  expect(node(project, USE)).toBe('48 9 1\n');
  expect(run(project, 'node', '--print', "require('games/bowling/schemas/rolls.json').$ref")).toContain(
    'Rolls',
  );
  for (const name of IMPORTABLE)
    expect(deadLinksOfPackage(join(project, 'node_modules/games/packages', name))).toEqual([]);
  writeFileSync(join(project, 'typed.ts'), USE);
  // boardgame.io's own declarations do not compile.
  const options = ['--strict', '--noEmit', '--skipLibCheck', '--target', 'es2022', 'typed.ts'];
  const tsc = (...args) => run(project, join(ROOT, 'node_modules/.bin/tsc'), ...options, ...args);
  expect(tsc('--module', 'node16')).toBe('');
  expect(tsc('--module', 'commonjs', '--moduleResolution', 'node10')).toBe('');
});

test('Bun does too, and builds only the packages that it installs', SLOW, () => {
  const project = newProject(folder);
  installFromGit(project, 'bun', BUN);
  expect(node(project, USE)).toBe('48 9 1\n');
  const built = PACKAGES.filter((name) =>
    existsSync(join(project, 'node_modules/games/packages', name, 'dist')),
  );
  expect(built).toEqual(IMPORTABLE);
});

test('pnpm installs one library from it', SLOW, () => {
  const project = newProject(folder);
  const allowance = blocksIn(guide).find(({ language }) => language === 'yaml').code;
  writeFileSync(join(project, 'pnpm-workspace.yaml'), allowance.replace('<url>', url));
  installFromGit(project, 'pnpm', manifest.packageManager);
  const code = `import { parse, score } from '@games/bowling';
    import { roundRobin } from '@games/bowling/league';
    console.log(score(parse('X 7/ 9-')), roundRobin(['A', 'B']).length);`;
  expect(node(project, code)).toBe('48 1\n');
});
