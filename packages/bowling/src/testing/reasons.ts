import { readFileSync } from 'node:fs';

/** The reasons in a file of refusals. */
export function reasonsIn(file: URL): string[] {
  return Array.from(readFileSync(file, 'utf8').match(/(?<=^ {4}'?)[a-z-]+(?='?: \()/gm) as string[]);
}
