// The TypeScript examples in this package's README and guides.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The build copies these in, and their examples are tested where they are written. */
const COPIED = ['any-game.md', 'installing.md', 'reference.md'];
const guides = readdirSync(join(root, 'docs')).filter((name) => !COPIED.includes(name));

export const PAGES = ['README.md', ...guides.map((name) => `docs/${name}`)];

export const examplesIn = (page: string): string[] =>
  readFileSync(join(root, page), 'utf8').match(/(?<=^```ts\n).*?(?=^```)/gms) ?? [];

/** Inside the package, so that the example's imports find the build. */
export function fileOf(code: string) {
  const folder = mkdtempSync(join(root, '.example-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'example.ts'), code);
  return join(folder, 'example.ts');
}

export const run = (code: string) => import(fileOf(code));
