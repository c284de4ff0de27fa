import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { newProject, PNPM, run, scratch } from '../src/project';
import { entriesOf, IMPORTABLE, inPackage, PUBLIC, ROOT } from '../src/workspace';

const folder = scratch();
afterAll(() => rmSync(folder, { recursive: true }));

// A repository of its own, so that what is checked is the working tree, committed or not.
const repository = join(folder, 'games.git');
const git = (...args) => run(ROOT, 'git', `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args);
run(folder, 'git', 'init', '--bare', repository);
git('add', '--all');
git(
  '-c',
  'user.name=Check',
  '-c',
  'user.email=check@example.com',
  'commit',
  '--no-gpg-sign',
  '--message=Check',
);
const url = `git+${pathToFileURL(repository)}#${git('rev-parse', 'HEAD').trim()}`;
const node = (project, code) => run(project, 'node', '--input-type=module', '--eval', code);
const SLOW = { timeout: 900_000 };

/** The README's lines that install from git, with this repository's address in them. */
function linesIn(readme, tool) {
  const lines =
    readFileSync(readme, 'utf8').match(new RegExp(`^${tool} (install|add) .*<url>.*$`, 'gm')) ?? [];
  return lines.map((line) => line.replace(/ +#.*/, '').replace('<url>', url));
}

const [NPM_LINE] = linesIn(join(ROOT, 'README.md'), 'npm');

test.each(PUBLIC)('the README of %s has a way to install that is tested here', (name) => {
  const readme = inPackage(name, 'README.md');
  if (IMPORTABLE.includes(name))
    expect(linesIn(readme, 'npm')[0].replace(/ boardgame\.io@\S+$/, '')).toBe(NPM_LINE);
  else expect(readFileSync(readme, 'utf8')).toContain(`pnpm@10 --filter @games/${name} pack`);
});

test('npm installs the repository as games, with types for every entry', SLOW, () => {
  const project = newProject(folder);
  run(project, 'sh', '-c', linesIn(inPackage('boardgame-io', 'README.md'), 'npm')[0]);
  const entries = IMPORTABLE.flatMap(entriesOf).map(({ specifier }) => specifier.slice(1));
  const code = `${entries.map((entry, i) => `export * as entry${i} from '${entry}';`).join('\n')}
    import { parse, score } from 'games/bowling';
    import { openFile, readScores } from 'games/bowling-files';
    import { newGame } from 'games/pick15';
    import { analyze } from 'games/pick15/bots';
    openFile(new Uint8Array([88])).then((sheets) =>
      console.log(score(parse('X 7/ 9-')), analyze(newGame()).length, readScores(sheets).bowlers.length));`;
  expect(node(project, code)).toBe('48 9 1\n');
  writeFileSync(join(project, 'typed.ts'), code);
  // boardgame.io's own declarations do not compile.
  const tsc = (...args) =>
    run(
      project,
      join(ROOT, 'node_modules/.bin/tsc'),
      '--strict',
      '--noEmit',
      '--skipLibCheck',
      '--target',
      'es2022',
      ...args,
      'typed.ts',
    );
  expect([tsc('--module', 'node16'), tsc('--module', 'commonjs', '--moduleResolution', 'node10')]).toEqual([
    '',
    '',
  ]);
});

test('pnpm installs one library from it', SLOW, () => {
  const project = newProject(folder);
  const [, allowance] = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/```yaml\n(.*?)```/s);
  writeFileSync(join(project, 'pnpm-workspace.yaml'), allowance.replace('<url>', url));
  run(
    project,
    'sh',
    '-c',
    linesIn(join(ROOT, 'README.md'), 'pnpm')[0].replace('pnpm', `npx ${PNPM.join(' ')}`),
  );
  const code = `import { parse, score } from '@games/bowling';
    import { roundRobin } from '@games/bowling/league';
    console.log(score(parse('X 7/ 9-')), roundRobin(['A', 'B']).length);`;
  expect(node(project, code)).toBe('48 1\n');
});
