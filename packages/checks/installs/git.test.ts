import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { install, newProject, PNPM, run, scratch } from '../src/project';
import { ROOT } from '../src/workspace';

const folder = scratch();
afterAll(() => rmSync(folder, { recursive: true }));

// Git installs what is committed, not the working tree.
const url = `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`;
const node = (project, code) => run(project, 'node', '--input-type=module', '--eval', code);
const SLOW = { timeout: 900_000 };

test('npm installs the repository as games', SLOW, () => {
  const project = newProject(folder);
  install(project, url);
  const code = `import { parse, score } from 'games/bowling';
    import { newGame } from 'games/pick15';
    import { analyze } from 'games/pick15/bots';
    console.log(score(parse('X 7/ 9-')), analyze(newGame()).length);`;
  expect(node(project, code)).toBe('48 9\n');
});

test('pnpm installs one library from it', SLOW, () => {
  const project = newProject(folder);
  const source = `${url}&path:/packages/bowling`;
  writeFileSync(join(project, 'pnpm-workspace.yaml'), `allowBuilds:\n  "@games/bowling@${source}": true\n`);
  run(project, 'npx', ...PNPM, 'add', source);
  expect(
    node(project, "import { parse, score } from '@games/bowling'; console.log(score(parse('X 7/ 9-')));"),
  ).toBe('48\n');
});
