import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IMPORTABLE, LIBRARIES, manifestOf, PUBLIC, ROOT } from './workspace';

const file = join(ROOT, 'package.json');
const ofAll = (field) => Object.assign({}, ...IMPORTABLE.map((name) => manifestOf(name)[field]));
const sorted = (fields) => Object.fromEntries(Object.entries(fields).sort());

// npm cannot install one folder of a repository, so the root stands in for the packages.
test("the root has its packages' version, entries and dependencies (vitest --update writes them)", async () => {
  const entries = IMPORTABLE.flatMap((name) =>
    Object.entries(manifestOf(name).exports)
      .filter(([, entry]) => entry.import)
      .map(([path, entry]) => [
        name + path.slice(1),
        JSON.parse(JSON.stringify(entry).replaceAll('"./', `"./packages/${name}/`)),
      ]),
  );
  const peerDependencies = ofAll('peerDependencies');
  const root = {
    ...JSON.parse(readFileSync(file, 'utf8')),
    version: manifestOf('core').version,
    dependencies: sorted(ofAll('dependencies')),
    peerDependencies,
    peerDependenciesMeta: Object.fromEntries(
      Object.keys(peerDependencies).map((name) => [name, { optional: true }]),
    ),
    files: IMPORTABLE.map((name) => `packages/${name}/dist`),
    exports: Object.fromEntries(entries.map(([path, entry]) => [`./${path}`, entry])),
    typesVersions: { '*': Object.fromEntries(entries.map(([path, entry]) => [path, [entry.require.types]])) },
    browser: ofAll('browser'),
  };
  await expect(`${JSON.stringify(root, null, 2)}\n`).toMatchFileSnapshot(file);
});

test('no library has a runtime dependency', () => {
  expect(LIBRARIES).toEqual(expect.arrayContaining(['bowling', 'fullhouse-dice', 'pick15', 'rpsls']));
  expect(LIBRARIES.filter((name) => manifestOf(name).dependencies)).toEqual([]);
});

test('the command has the dependencies of the packages that it bundles', () => {
  const { dependencies, devDependencies } = manifestOf('cli');
  for (const name of PUBLIC.filter((name) => devDependencies[`@games/${name}`])) {
    expect(dependencies).toMatchObject(manifestOf(name).dependencies ?? {});
  }
});
