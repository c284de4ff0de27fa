import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { declarationsOf, exportsOf } from './declarations';
import { IMPORTABLE, inPackage, LIBRARIES } from './workspace';

describe.each(IMPORTABLE)('@games/%s', (name) => {
  const exported = exportsOf(name);

  test('has the public types of its snapshot (docs/releasing.md says how to change them)', async () => {
    const names = exported
      .map(({ specifier, isType, name }) => `${specifier}: ${isType ? 'type ' : ''}${name}`)
      .sort();
    await expect(`${[...names, '', ...declarationsOf(name)].join('\n')}\n`).toMatchFileSnapshot(
      `../api/${name}.txt`,
    );
  });

  test('documents every export, and each example shows a result', () => {
    const isDocumented = ({ summary, examples }) =>
      summary && examples.every((example) => example.includes('// =>'));
    expect(exported.filter((each) => !isDocumented(each)).map(({ name }) => name)).toEqual([]);
  });
});

test.each(LIBRARIES)('the README of %s lists exactly its error codes', (name) => {
  const unions = declarationsOf(name).filter((text) => /^type (Common|Error)Code /.test(text));
  const section = readFileSync(inPackage(name, 'README.md'), 'utf8').split('## Errors')[1].split('\n## ')[0];
  expect(section.match(/(?<=^\| `)[a-z-]+/gm).sort()).toEqual(
    unions
      .join()
      .match(/[a-z-]+(?=['"])/g)
      .sort(),
  );
});
