import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

interface Manifest {
  version?: string;
  private?: boolean;
  exports?: Record<string, Record<string, { types: string; default: string }> | string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function inPackage(name: string, ...path: string[]): string {
  return join(ROOT, 'packages', name, ...path);
}

export function manifestOf(name: string): Manifest {
  return JSON.parse(readFileSync(inPackage(name, 'package.json'), 'utf8'));
}

/** The packages that users install. */
export const PUBLIC = readdirSync(join(ROOT, 'packages')).filter(
  (name) => existsSync(inPackage(name, 'package.json')) && !manifestOf(name).private,
);

/** Those that a program can import. */
export const IMPORTABLE = PUBLIC.filter((name) => manifestOf(name).exports);

/** Those with a game's rules, which rest on core alone. */
export const LIBRARIES = IMPORTABLE.filter((name) =>
  Object.keys(manifestOf(name).devDependencies ?? {}).every(
    (each) => each === '@games/core' || !each.startsWith('@games/'),
  ),
);

/** A package's entries, such as `@games/pick15/bots`, with their declaration files. */
export function entriesOf(name: string): { specifier: string; types: string }[] {
  return Object.entries(manifestOf(name).exports ?? {}).flatMap(([path, entry]) =>
    typeof entry === 'object' && entry.import
      ? { specifier: `@games/${name}${path.slice(1)}`, types: inPackage(name, entry.import.types) }
      : [],
  );
}
