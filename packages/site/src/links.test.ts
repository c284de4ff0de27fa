import { expect, test } from 'vitest';
import { deadLinks } from './links';
import { linkOnSite } from './pages';

const deadOf = (html) =>
  deadLinks(
    new Map([
      ['/index.html', '<h2 id="größe">'],
      ['/a.png', ''],
      ['/docs/page.html', `<h2 id="here">${html}`],
    ]),
  );

test.each([
  '../',
  '/#gr%C3%B6%C3%9Fe',
  '#here',
  './page.html',
  '../a.png',
  '/#/bowling',
  'https://example.com/x',
])('%s is alive', (link) => expect(deadOf(`<a class="link" href="${link}">`)).toEqual([]));

test.each(['./', '../page.html', '#her', '/#here', 'a.png'])('%s is dead', (link) => {
  expect(deadOf(`<a href="${link}">`)).toEqual([`/docs/page.html: ${link}`]);
  expect(deadOf(`<img alt="" src="${link}">`)).toHaveLength(1);
});

test.each([
  ['../README.md#installing', '../index.md#installing'],
  ['packages/bowling', 'packages/bowling/index.md'],
  ['../packages/bowling-files/#limits', '../packages/bowling-files/index.md#limits'],
  ['packages/bowling/CHANGELOG.md', 'packages/bowling/CHANGELOG.md'],
  ['docs/any-game.md#saving', '/docs/any-game.md#saving'],
  ['installing.md', '/docs/installing.md'],
  ['docs/reference.md', 'docs/reference.md'],
  ['LICENSE', 'licence.md'],
])('%s is %s on the site', (path, address) => expect(linkOnSite(path)).toBe(address));
