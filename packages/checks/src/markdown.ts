import { readFileSync } from 'node:fs';

/** The TypeScript examples of a Markdown file. */
export function examplesIn(path: string): string[] {
  return readFileSync(path, 'utf8').match(/(?<=^```ts\r?\n).*?(?=^```)/gms) ?? [];
}
