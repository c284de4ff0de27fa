import { manifestOf, markdownIn, PACKAGES, read } from '../workspace';
import { type Break, breaksInChangelog, breaksInChangeset } from './breaks';

const HEAD = `<!-- Written by npm run generate, from the changesets and changelogs. -->

# Upgrading

This page lists every change that can break a program, with the step that mends it. Read the sections that name a
package that you use. Games that you have saved need no conversion: they open in every later release.

The packages share one version, so upgrade all that you use together. [Install](installing.md) the new version
over the old one, and then take the steps below.`;

const STEP = /\n\nTo upgrade: /;

function distinct<T>(values: T[]): T[] {
  return [...new Set(values)];
}

function listItem(text: string): string {
  if (!STEP.test(text))
    throw new Error(`A major change needs a paragraph that starts "To upgrade: ":\n${text}`);
  return `- ${text.replace(STEP, '\n\n**To upgrade:** ').replace(/\n(?=.)/g, '\n  ')}`;
}

/** Each change once, under the packages that it breaks. Those that break the most come first. */
function sections(breaks: Break[]): string[] {
  const texts = distinct(breaks.map(({ text }) => text)).sort();
  const heading = (text: string): string =>
    breaks
      .filter((each) => each.text === text)
      .map(({ name }) => name)
      .sort()
      .join(', ');
  return distinct(texts.map(heading))
    .sort()
    .sort((a, b) => b.split(',').length - a.split(',').length)
    .flatMap((names) => [`### ${names}`, ...texts.filter((text) => heading(text) === names).map(listItem)]);
}

export function guideTo(breaks: Break[]): string {
  // The first release broke nothing.
  const majors = distinct(breaks.map(({ major }) => major)).filter((major) => major > 1);
  const parts = majors
    .sort((a, b) => b - a)
    .flatMap((major) => [
      `## From ${major - 1} to ${major}`,
      ...sections(breaks.filter((each) => each.major === major)),
    ]);
  return `${[HEAD, ...parts].join('\n\n')}\n`;
}

/** The guide reads the same before and after a release has turned the changesets into changelogs. */
export function upgradeGuide(): Record<string, string> {
  const next = Number.parseInt(manifestOf('core').version as string, 10) + 1;
  const changelogs = PACKAGES.flatMap((name) => markdownIn(`packages/${name}`)).filter((file) =>
    file.endsWith('CHANGELOG.md'),
  );
  const breaks = [
    ...markdownIn('.changeset').flatMap((file) => breaksInChangeset(read(file), next)),
    ...changelogs.flatMap((file) => breaksInChangelog(read(file))),
  ];
  return { 'docs/upgrading.md': guideTo(breaks) };
}
