import { describe, expect, test } from 'vitest';
import { commandsIn, examplesIn } from './markdown';
import { IMPORTABLE, PUBLIC, read } from './workspace';

describe.each(PUBLIC)('the README of %s', (name) => {
  const readme = read(`packages/${name}/README.md`);

  test('installs its package by name, and all that its examples import', () => {
    const lines = commandsIn(readme, /^npm install /);
    const installed = lines.flatMap((line) => line.split(/ +/).map((word) => word.replace(/(?<=.)@.*/, '')));
    const imported = examplesIn(readme).flatMap(
      ({ code }) => code.match(/(?<=(?:from |import |import\()')(?!node:|\.)(@[^/']+\/)?[^/']+/g) ?? [],
    );
    expect(lines[0]).toMatch(new RegExp(`^npm install (--global )?@games/${name}( |$)`));
    expect(imported.includes(`@games/${name}`)).toBe(IMPORTABLE.includes(name));
    expect(imported.filter((each) => !installed.includes(each))).toEqual([]);
  });
});
