// The last step of a published package's build. It fills the package's docs with the pages that nobody writes there.
// Run it with `node --import tsx`: the command `tsx` opens a socket, whose path is too long when pnpm builds from git.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { referenceTo } from './reference';

const { name, exports = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.entries<{ import?: { types: string } }>(exports).flatMap(([path, entry]) =>
  entry.import ? { specifier: name + path.slice(1), types: entry.import.types } : [],
);

mkdirSync('docs', { recursive: true });
for (const page of ['docs/any-game.md', 'docs/installing.md']) copyFileSync(`../../${page}`, page);
if (entries.length > 0) writeFileSync('docs/reference.md', referenceTo(entries));
