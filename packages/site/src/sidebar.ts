import { entriesOf, IMPORTABLE, PAGES, PUBLIC, pagesOf, read } from '@games/checks/workspace';
import type { DefaultTheme } from 'vitepress';
import { CHANGELOGS, onSite } from './pages';

const START = ['README.md', 'docs/installing.md', 'docs/any-game.md', 'docs/upgrading.md'];
const PROJECT = [
  'CONTRIBUTING.md',
  ...['architecture', 'testing', 'adding-a-game', 'releasing'].map((name) => `docs/${name}.md`),
];

function item(page: string): DefaultTheme.SidebarItem {
  const title = read(page).match(/^# (.+)/m)?.[1];
  if (!title) throw new Error(`${page} needs a title`);
  return { text: title.replaceAll('`', ''), link: `/${onSite(page)}` };
}

function group(text: string, pages: string[], collapsed = false): DefaultTheme.SidebarItem {
  return { text, items: pages.map(item), collapsed };
}

const isReference = (page: string): number => Number(page.endsWith('/reference.md'));
const packages = [...PUBLIC]
  .sort((a, b) => Number(b.startsWith('bowling')) - Number(a.startsWith('bowling')))
  .map((name) => {
    const [readme = '', ...guides] = pagesOf(name).sort((a, b) => isReference(a) - isReference(b));
    return { ...item(readme), items: guides.map(item), collapsed: true };
  });
const recipes = PAGES.filter((page) => page.startsWith('docs/recipes/'));
const guides = PAGES.filter(
  (page) => page.startsWith('docs/') && ![START, PROJECT, recipes].flat().includes(page),
);

export const SIDEBAR: DefaultTheme.SidebarItem[] = [
  group('Start here', START),
  { text: 'Packages', items: packages, collapsed: false },
  group('Guides', guides),
  group('Recipes', recipes),
  {
    text: 'API reference',
    collapsed: true,
    items: IMPORTABLE.flatMap(entriesOf).map(({ specifier }) => ({
      text: specifier,
      link: `/api/${specifier}`,
    })),
  },
  group('Changelogs', CHANGELOGS, true),
  group('Contributing', PROJECT, true),
];
