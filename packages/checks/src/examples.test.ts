import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { exportsOf, STRICT } from './exports';
import { blocksIn, examplesIn } from './markdown';
import { IMPORTABLE, inPackage, LIBRARIES, PAGES, read } from './workspace';

const folder = inPackage('checks', '.examples');

// The adapter's examples start servers, so its own tests run them.
const pages = PAGES.filter((page) => !page.startsWith('packages/boardgame-io/'));
const fromPages = pages.flatMap((page) =>
  examplesIn(read(page)).map((block, i) => ({ title: `${page}, example ${i + 1}`, ...block })),
);

// A doc comment's example has its package's exports in scope.
const exported = exportsOf(...IMPORTABLE);
const packageOf = (specifier) => specifier.split('/')[1];
const fromComments = exported.flatMap(({ specifier, name, examples }) => {
  const beside = exported.filter((each) => packageOf(each.specifier) === packageOf(specifier));
  const scope = new Map(
    beside.map((each) => [
      each.name,
      `import ${each.isType ? 'type ' : ''}{ ${each.name} } from '${each.specifier}';`,
    ]),
  );
  const IMPORT = /^import .*$/gm;
  return examples.map((example) => ({
    title: `${specifier} ${name}`,
    language: 'ts',
    code: [...scope.values(), ...(example.match(IMPORT) ?? []), '{', example.replace(IMPORT, ''), '}'].join(
      '\n',
    ),
  }));
});

const examples = [...fromPages, ...fromComments].map(({ title, language, code }, i) => ({
  title,
  file: join(folder, `${i}.${language}`),
  code: `import { deepStrictEqual } from 'node:assert';\n${code.replace(/^(.+); \/\/ => (.+)$/gm, 'deepStrictEqual<unknown>($1, $2);')}`,
}));

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  for (const { file, code } of examples) writeFileSync(file, code);
  vi.spyOn(console, 'log').mockImplementation(() => {});
});
afterAll(() => rmSync(folder, { recursive: true }));

test('no page has code in a language that is not run', () => {
  const isUnrun = ({ language }) => /^([cm]?jsx?|[cm]ts|javascript|typescript)$/.test(language);
  expect(PAGES.filter((page) => blocksIn(read(page)).some(isUnrun))).toEqual([]);
});

test('every example compiles under strict TypeScript', () => {
  const program = ts.createProgram(
    examples.map(({ file }) => file),
    { ...STRICT, types: ['node'], jsx: ts.JsxEmit.ReactJSX },
  );
  const faults = ts.getPreEmitDiagnostics(program).map(({ file, messageText }) => {
    const title = examples.find((example) => example.file === file?.fileName)?.title;
    return `${title}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
  expect(faults).toEqual([]);
  expect(fromPages.length).toBeGreaterThan(LIBRARIES.length);
});

test.each(examples.map((each) => [each.title, each]))(
  '%s gives the results it shows',
  async (_, { file, code }) => {
    expect(code, 'a result that is not checked').not.toContain('// =>');
    await expect(import(file)).resolves.toBeDefined();
  },
);
