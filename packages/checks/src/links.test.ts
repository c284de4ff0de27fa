import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { deadLinks, deadLinksOfPackage } from './links';
import { scratch } from './project';
import { inPackage, manifestOf, PAGES, PUBLIC, ROOT } from './workspace';

test('every link of the manual leads to a file and a heading', () => {
  expect(deadLinks(ROOT, PAGES)).toEqual([]);
});

test.each(PUBLIC)('the docs of %s are packed, and link only to one another', (name) => {
  expect(manifestOf(name).files).toContain('docs');
  expect(deadLinksOfPackage(inPackage(name))).toEqual([]);
});

test('a link is dead without its file, without its heading, or if the tarball lacks the file', () => {
  const folder = scratch();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const alive = ['../README.md#what-10-means', '#a-guide', 'https://example.com'];
  const dead = ['other.md', '#what-10-means', '../README.md#a-guide', '../notes.md'];
  mkdirSync(join(folder, 'docs'));
  writeFileSync(join(folder, 'README.md'), '## What `10` means?');
  writeFileSync(join(folder, 'notes.md'), '');
  writeFileSync(
    join(folder, 'docs/guide.md'),
    `# A guide\n${[...alive, ...dead].map((link) => `[a](${link})`)}`,
  );
  expect(deadLinksOfPackage(folder)).toEqual(dead.map((link) => `docs/guide.md: ${link}`));
});
