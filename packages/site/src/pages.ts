import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inPackage, PAGES, PUBLIC, ROOT, read, SHARED } from '@games/checks/workspace';

export const CHANGELOGS = PUBLIC.map((name) => `packages/${name}/CHANGELOG.md`).filter((page) =>
  existsSync(join(ROOT, page)),
);

/** Where a file of the repository is on the site. */
export function onSite(path: string): string {
  return path
    .replace(/(?<=^|\/)README\.md(?=#|$)/, 'index.md')
    .replace(/(?<=^|\/)LICENSE$/, 'licence.md')
    .replace(/(?<=(^|\/)packages\/[\w-]+)\/?(?=#|$)/, '/index.md');
}

/** Where a link leads on the site, which has each shared page once. */
export function linkOnSite(link: string): string {
  const shared = link.search(SHARED);
  return shared < 0 ? onSite(link) : `/docs/${link.slice(shared)}`;
}

/** Gathers the site's sources in one folder, laid out as the repository is. */
export function gatherPages(folder: string): void {
  const pages = [...PAGES, ...CHANGELOGS].map((page) => [page, read(page)] as const);
  cpSync(join(ROOT, 'docs'), join(folder, 'docs'), { recursive: true });
  cpSync(inPackage('playground', 'dist'), join(folder, 'public/play'), { recursive: true });
  for (const [page, text] of [...pages, ['LICENSE', `# Licence\n\n${read('LICENSE')}`] as const]) {
    const file = join(folder, onSite(page));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
