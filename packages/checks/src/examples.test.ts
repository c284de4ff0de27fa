import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { exportsOf, STRICT } from './declarations';
import { examplesIn } from './markdown';
import { IMPORTABLE, inPackage, LIBRARIES, ROOT } from './workspace';

const folder = inPackage('checks', '.examples');

// The adapter's README starts a server, so its own tests run it.
const pages = [
  'README.md',
  ...[...LIBRARIES, 'bowling-files'].map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];
const fromPages = pages.flatMap((page) =>
  examplesIn(join(ROOT, page)).map((code, i) => ({ title: `${page}, example ${i + 1}`, code })),
);

// A doc comment's example has its package's exports in scope.
const fromComments = IMPORTABLE.map(exportsOf).flatMap((exported) => {
  const scope = exported.map(
    ({ name, isType, specifier }) => `import ${isType ? 'type ' : ''}{ ${name} } from '${specifier}';`,
  );
  return exported.flatMap(({ specifier, name, examples }) =>
    examples.map((example) => {
      const IMPORT = /^import .*$/gm;
      const code = [...scope, ...(example.match(IMPORT) ?? []), '{', example.replace(IMPORT, ''), '}'].join(
        '\n',
      );
      return { title: `${specifier} ${name}`, code };
    }),
  );
});

const examples = [...fromPages, ...fromComments].map(({ title, code }, i) => ({
  title,
  file: join(folder, `${i}.ts`),
  code: `import { deepStrictEqual } from 'node:assert';\n${code.replace(/^(.+); \/\/ => (.+)$/gm, 'deepStrictEqual<unknown>($1, $2);')}`,
}));

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  for (const { file, code } of examples) writeFileSync(file, code);
  vi.spyOn(console, 'log').mockImplementation(() => {});
});
afterAll(() => rmSync(folder, { recursive: true }));

test('every example compiles under strict TypeScript', () => {
  const program = ts.createProgram(
    examples.map(({ file }) => file),
    { ...STRICT, types: ['node'] },
  );
  const faults = ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => {
    const title = examples.find((example) => example.file === file?.fileName)?.title;
    return `${title}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
  expect(faults).toEqual([]);
  expect(fromPages.length).toBeGreaterThan(LIBRARIES.length);
});

test.each(examples)('$title gives the results it shows', async ({ file, code }) => {
  expect(code, 'a result that is not checked').not.toContain('// =>');
  await expect(import(file)).resolves.toBeDefined();
});
