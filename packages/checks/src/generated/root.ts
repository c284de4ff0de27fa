import { type Entry, IMPORTABLE, manifestOf, read } from '../workspace';

function ofAll(field: 'dependencies' | 'peerDependencies' | 'browser'): Record<string, string> {
  return Object.fromEntries(
    IMPORTABLE.flatMap((name) => Object.entries(manifestOf(name)[field] ?? {})).sort(),
  );
}

function entriesFromRoot(name: string): [path: string, entry: Entry | string][] {
  return Object.entries(manifestOf(name).exports ?? {})
    .filter(([path]) => path !== './package.json')
    .map(([path, entry]) => [
      name + path.slice(1),
      JSON.parse(JSON.stringify(entry).replaceAll('"./', `"./packages/${name}/`)),
    ]);
}

/** npm cannot install one folder of a repository, so the root has its packages' version, entries and dependencies. */
export function rootManifest(): Record<string, string> {
  const entries = IMPORTABLE.flatMap(entriesFromRoot);
  const types = entries.flatMap(([path, entry]) =>
    typeof entry === 'object' ? [[path, [entry.require.types]]] : [],
  );
  const peerDependencies = ofAll('peerDependencies');
  const root = {
    ...JSON.parse(read('package.json')),
    version: manifestOf('core').version,
    dependencies: ofAll('dependencies'),
    peerDependencies,
    peerDependenciesMeta: Object.fromEntries(
      Object.keys(peerDependencies).map((name) => [name, { optional: true }]),
    ),
    files: IMPORTABLE.flatMap((name) =>
      ['README.md', 'dist', 'docs'].map((path) => `packages/${name}/${path}`),
    ),
    exports: Object.fromEntries(entries.map(([path, entry]) => [`./${path}`, entry])),
    typesVersions: { '*': Object.fromEntries(types) },
    browser: ofAll('browser'),
  };
  return { 'package.json': `${JSON.stringify(root, null, 2)}\n` };
}
