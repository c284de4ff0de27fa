import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { deadLinksOfPackage } from '../src/links';
import { examplesIn } from '../src/markdown';
import { install, newProject, pack, run, scratch } from '../src/project';
import { entriesOf, inPackage, PUBLIC, pagesOf, ROOT, read } from '../src/workspace';

const folder = scratch();
afterAll(() => rmSync(folder, { recursive: true }));

const tool = (name) => inPackage('checks', 'node_modules/.bin', name);
const tsc = (project, ...args) =>
  run(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--noEmit', '--target', 'es2022', ...args);

/** Plays the first legal move until the game ends, or has the weakest bot choose. */
const GAME = `
let game = rules.newGame();
while (!rules.status(game).over) {
  const [first] = rules.legalMoves(game);
  const bot = bots && first.type !== 'roll' && first.player !== 'a' && bots.createBot('random', { random: () => 0.5 });
  game = rules.play(game, bot ? bot(game) : first);
}
console.log(JSON.stringify(rules.status(rules.restore(JSON.stringify(game)))));`;

describe.each(PUBLIC)('the tarball of %s', (name) => {
  const project = newProject(folder);
  const write = (file, text) => writeFileSync(join(project, file), text) ?? file;
  const examples = pagesOf(name).flatMap((page) => examplesIn(read(page)).map(({ code }) => code));
  let tarball: string;

  beforeAll(() => {
    tarball = pack(name, folder);
    install(project, tarball);
  }, 600_000);

  test('installs alone, with its README and licence, and publint is clean', () => {
    expect(readdirSync(join(project, 'node_modules/@games'))).toEqual([name]);
    expect(readdirSync(join(project, 'node_modules/@games', name))).toEqual(
      expect.arrayContaining(['LICENSE', 'README.md']),
    );
    // publint suggests `imports` in place of the field `browser`, which is sound as it is.
    const level = name === 'bowling-files' ? 'warning' : 'suggestion';
    expect(run(project, tool('publint'), 'run', '--strict', '--level', level, tarball)).toContain('All good');
  });

  test('has its guides, and all that they link to', () => {
    const installed = join(project, 'node_modules/@games', name);
    expect(readdirSync(join(installed, 'docs'))).toEqual(readdirSync(inPackage(name, 'docs')));
    expect(deadLinksOfPackage(installed)).toEqual([]);
  });

  if (['cli', 'fullhouse-dice', 'pick15', 'rpsls'].includes(name)) {
    test('has the licence of the generator that it bundles', () => {
      const notices = readFileSync(join(project, 'node_modules/@games', name, 'dist/notices.txt'), 'utf8');
      expect(notices).toMatch(/^pure-rand .*Permission is hereby granted/ms);
    });
  }

  if (name === 'cli') {
    test('runs', () => {
      expect(run(project, 'node_modules/.bin/games', 'bowling', 'X 8/ 36 X 9/ 8/ X 9/ 9G XXX')).toContain(
        '178 |',
      );
      expect(run(project, 'node_modules/.bin/games', 'pick15', '--analyze')).toContain('5  draw in 9 moves');
    });
    return;
  }

  test('attw is clean', () => {
    expect(run(project, tool('attw'), tarball)).toContain('No problems found');
  });

  if (name === 'boardgame-io') {
    test('makes a game through import and require', () => {
      install(project, pack('rpsls', folder));
      for (const load of ['await import', 'require']) {
        const code = `console.log((${load}('@games/boardgame-io')).toBoardgame(${load}('@games/rpsls')).name)`;
        expect(run(project, 'node', write(load === 'require' ? 'game.cjs' : 'game.mjs', code))).toBe(
          'rpsls\n',
        );
      }
    });
    return;
  }

  if (name === 'bowling-files') {
    test('reads a file through import and require, and builds for a browser', () => {
      const use = `openFile(new TextEncoder().encode('name,score\\nAnn,150')).then((sheets) => console.log(readScores(sheets).bowlers[0].average));`;
      const esm = write('read.js', `import { openFile, readScores } from '@games/bowling-files'; ${use}`);
      const cjs = write(
        'read.cjs',
        `const { openFile, readScores } = require('@games/bowling-files'); ${use}`,
      );
      expect([run(project, 'node', esm), run(project, 'node', cjs)]).toEqual(['150\n', '150\n']);
      write('index.html', '<script type="module" src="./read.js"></script>');
      expect(run(project, tool('vite'), 'build')).not.toContain('externalized');
    });

    test("compiles its docs' examples under strict tsc", () => {
      const files = examples.map((code, i) => write(`example${i}.mts`, code));
      expect(tsc(project, '--module', 'node16', ...files)).toBe('');
    });
    return;
  }

  const [main, ...others] = entriesOf(name).map(({ specifier }) => specifier);
  const bots = others.find((specifier) => specifier.endsWith('/bots'));

  test('plays the same game through import, require and a Vite build', () => {
    const esm = `import * as rules from '${main}'; ${bots ? `import * as bots from '${bots}'` : 'const bots = null'};${GAME}`;
    const expected = run(project, 'node', write('game.js', esm));
    expect(JSON.parse(expected).over).toBe(true);
    const cjs = `const rules = require('${main}'); const bots = ${bots ? `require('${bots}')` : 'null'};${GAME}`;
    expect(run(project, 'node', write('game.cjs', cjs))).toBe(expected);

    write('index.html', '<script type="module" src="./game.js"></script>');
    write('vite.config.js', 'export default { build: { modulePreload: false } };');
    run(project, tool('vite'), 'build');
    expect(run(project, 'node', join('dist/assets', readdirSync(join(project, 'dist/assets'))[0]))).toBe(
      expected,
    );
  });

  test.each(others)('loads %s through import and require', (entry) => {
    const code = `import('${entry}').then((esm) => console.log(Object.keys(esm) + '\\n' + Object.keys(require('${entry}')).sort()));`;
    expect(run(project, 'node', write('entry.cjs', code))).toMatch(/^(.+)\n\1\n$/);
  });

  test('knows the errors of its other copy', () => {
    const code = `import('${main}').then((esm) => { try { require('${main}').restore(0); } catch (error) {
      console.log(esm.isRulesError(error), error instanceof esm.RulesError); } });`;
    expect(run(project, 'node', write('errors.cjs', code))).toBe('true true\n');
  });

  test("satisfies Library and compiles its docs' examples under strict tsc", () => {
    const shape = `import * as rules from '${main}';
      export const game: rules.Library<rules.Game, Parameters<typeof rules.play>[1], rules.Options, rules.Status> = rules;
      // @ts-expect-error: the types are real, not any.
      rules.newGame({ unknown: 1 });`;
    const files = (extension) =>
      [shape, ...examples].map((code, i) => write(`example${i}.${extension}`, code));
    expect(tsc(project, '--module', 'node16', ...files('mts'), ...files('cts'))).toBe('');
    expect(tsc(project, '--module', 'preserve', '--exactOptionalPropertyTypes', ...files('ts'))).toBe('');
  });
});
