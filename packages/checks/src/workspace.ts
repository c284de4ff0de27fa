import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export type Entry = Record<'import' | 'require', { types: string; default: string }>;

export interface Manifest {
  version?: string;
  description?: string;
  private?: boolean;
  files?: string[];
  exports?: Record<string, Entry | string>;
  browser?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function inPackage(name: string, ...path: string[]): string {
  return join(ROOT, 'packages', name, ...path);
}

/** The text of a file, by its path from the root. */
export function read(path: string): string {
  return readFileSync(join(ROOT, path), 'utf8');
}

/** The Markdown files in a folder, by their paths from the root. */
export function markdownIn(folder: string): string[] {
  const files = existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder)) : [];
  return files.filter((file) => file.endsWith('.md')).map((file) => (folder ? `${folder}/${file}` : file));
}

export function manifestOf(name: string): Manifest {
  return JSON.parse(read(`packages/${name}/package.json`));
}

export const PACKAGES = readdirSync(join(ROOT, 'packages')).filter((name) =>
  existsSync(inPackage(name, 'package.json')),
);

/** The packages that users install. */
export const PUBLIC = PACKAGES.filter((name) => !manifestOf(name).private);

/** Those that a program can import. */
export const IMPORTABLE = PUBLIC.filter((name) => manifestOf(name).exports);

/** Those with a game's rules, which rest on core alone. */
export const LIBRARIES = IMPORTABLE.filter((name) =>
  Object.keys(manifestOf(name).devDependencies ?? {}).every(
    (each) => each === '@games/core' || !each.startsWith('@games/'),
  ),
);

/** The pages in `docs` that the build copies into each package. */
export const SHARED = /(?<=^|\/)(any-game|installing)\.md(?=#|$)/;

/** A package's README, its guides and, once it is built, its reference. */
export function pagesOf(name: string): string[] {
  const guides = markdownIn(`packages/${name}/docs`).filter((page) => !SHARED.test(page));
  return [`packages/${name}/README.md`, ...guides];
}

/** The pages of the manual. */
export const PAGES = [...['', 'docs', 'docs/recipes'].flatMap(markdownIn), ...PUBLIC.flatMap(pagesOf)];

/** A package's entries, such as `@games/pick15/bots`, with their declaration files. */
export function entriesOf(name: string): { specifier: string; types: string }[] {
  return Object.entries(manifestOf(name).exports ?? {}).flatMap(([path, entry]) =>
    typeof entry === 'object'
      ? { specifier: `@games/${name}${path.slice(1)}`, types: inPackage(name, entry.import.types) }
      : [],
  );
}
