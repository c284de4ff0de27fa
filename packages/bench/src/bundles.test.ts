import { expect, test } from 'vitest';
import { BUDGETS, bundle } from './bundles';

test.each(BUDGETS)('$imports from $library fits in $bytes bytes', async ({ library, imports, bytes }) => {
  expect((await bundle(`@games/${library}`, imports)).bytes).toBeLessThanOrEqual(bytes);
});

test.each(['bowling', 'pick15', 'fullhouse-dice', 'rpsls'])(
  'the main entry of %s carries no bot',
  async (library) => {
    const { sources } = await bundle(`@games/${library}`, '*');
    expect(sources).toContain('src/errors.ts');
    expect(sources.filter((source) => source.includes('bots'))).toEqual([]);
  },
);

test('a bundle that only scores carries none of the league', async () => {
  const ofLeague = async (from) =>
    (await bundle(from, '*')).sources.filter((source) => source.includes('league'));
  expect(await ofLeague('@games/bowling')).toEqual([]);
  expect(await ofLeague('@games/bowling/league')).toContain('src/league/standings.ts');
});

test('a bot or a Node module would be noticed', async () => {
  expect((await bundle('@games/pick15/bots', '*')).sources).toContain('src/bots/bot.ts');
  await expect(bundle('node:fs', 'readFile')).rejects.toThrow('Could not resolve');
});
