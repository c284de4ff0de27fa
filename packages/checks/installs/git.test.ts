import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { install, newProject, PNPM, run, scratch } from '../src/project';
import { ROOT } from '../src/workspace';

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

test('npm installs the repository as games', SLOW, () => {
  const project = newProject(folder);
  install(project, url);
  const code = `import { parse, score } from 'games/bowling';
    import { roundRobin } from 'games/bowling/league';
    import { newGame } from 'games/pick15';
    import { analyze } from 'games/pick15/bots';
    console.log(score(parse('X 7/ 9-')), analyze(newGame()).length, roundRobin(['A', 'B']).length);`;
  expect(node(project, code)).toBe('48 9 1\n');
  writeFileSync(join(project, 'typed.ts'), code);
  const tsc = join(ROOT, 'node_modules/.bin/tsc');
  expect(run(project, tsc, '--strict', '--noEmit', '--module', 'node16', 'typed.ts')).toBe('');
});

test('pnpm installs one library from it', SLOW, () => {
  const project = newProject(folder);
  const source = `${url}&path:/packages/bowling`;
  writeFileSync(join(project, 'pnpm-workspace.yaml'), `allowBuilds:\n  "@games/bowling@${source}": true\n`);
  run(project, 'npx', ...PNPM, 'add', source);
  const code = `import { parse, score } from '@games/bowling';
    import { roundRobin } from '@games/bowling/league';
    console.log(score(parse('X 7/ 9-')), roundRobin(['A', 'B']).length);`;
  expect(node(project, code)).toBe('48 1\n');
});
