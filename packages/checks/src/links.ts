import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { anchorsIn, linksIn } from './markdown';

/** The links in some pages of a folder that lead to no file or heading, or to a file that does not go with them. */
export function deadLinks(
  folder: string,
  pages: string[],
  goesAlong = (_: string): boolean => true,
): string[] {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const isAlive = (link: string, page: string): boolean => {
    const [file, anchor] = link.split('#');
    const path = file ? posix.join(posix.dirname(page), file) : page;
    if (!goesAlong(path) || !existsSync(join(folder, path))) return false;
    const shown = statSync(join(folder, path)).isDirectory() ? `${path}/README.md` : path;
    return !anchor || anchorsIn(read(shown)).includes(anchor);
  };
  return pages.flatMap((page) =>
    linksIn(read(page))
      .filter((link) => !link.startsWith('https:') && !isAlive(link, page))
      .map((link) => `${page}: ${link}`),
  );
}

/** A package's docs must stand alone, so they link only to one another. */
export function deadLinksOfPackage(folder: string): string[] {
  const guides = readdirSync(join(folder, 'docs')).filter((file) => file.endsWith('.md'));
  return deadLinks(folder, ['README.md', ...guides.map((file) => `docs/${file}`)], (path) =>
    /^(README\.md$|docs\/)/.test(path),
  );
}
