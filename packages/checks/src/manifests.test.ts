import { expect, test } from 'vitest';
import { LIBRARIES, manifestOf, PACKAGES, PUBLIC, read } from './workspace';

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

// Changesets stops in the middle of a release at a package that shares the version and has none.
test('the packages without a version are those that a release leaves out', () => {
  const [[, ...leftOut]] = JSON.parse(read('.changeset/config.json')).fixed;
  expect(leftOut).toEqual(
    PACKAGES.filter((name) => !manifestOf(name).version).map((name) => `!@games/${name}`),
  );
});

test('CI tests every library on each Node that engines names', () => {
  const workflow = read('.github/workflows/ci.yml');
  const majors = JSON.parse(read('package.json')).engines.node.match(/(?<=\^|>=)\d+/g);
  expect(workflow).toContain(`node: [${majors.join(', ')}]`);
  expect(workflow).toContain(`npm test -- --filter=@games/{core,${LIBRARIES}}`);
});
