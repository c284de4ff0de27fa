import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const LIBRARIES = ['bowling', 'pick15', 'fullhouse-dice', 'rpsls'] as const;

export function inPackage(name: string, ...path: string[]): string {
  return join(ROOT, 'packages', name, ...path);
}

/** The packages that a program can import. */
export const IMPORTABLE = [...LIBRARIES, 'bowling-files', 'boardgame-io'] as const;

/** A package's entries, such as `@games/pick15/bots`, with their declaration files. */
export function entriesOf(name: string): { specifier: string; types: string }[] {
  const { exports } = JSON.parse(readFileSync(inPackage(name, 'package.json'), 'utf8'));
  return Object.entries<{ import?: { types: string } }>(exports).flatMap(([path, entry]) =>
    entry.import
      ? { specifier: `@games/${name}${path.slice(1)}`, types: inPackage(name, entry.import.types) }
      : [],
  );
}
