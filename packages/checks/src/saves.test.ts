import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inPackage, LIBRARIES } from './workspace';

// Each file holds a saved game and what `status` said of it. Files are added, and never changed.
const saves = readdirSync(inPackage('checks', 'saves')).map((file) => ({
  file,
  ...JSON.parse(readFileSync(inPackage('checks', 'saves', file), 'utf8')),
}));

test.each(saves)('$file opens whole', async ({ game, status }) => {
  const rules = await import(`@games/${game.format.split('/')[0]}`);
  expect(rules.status(rules.restore(JSON.stringify(game)))).toMatchObject(status);
});

test.each(LIBRARIES)('every format of %s has a saved game', async (name) => {
  const current = Number((await import(`@games/${name}`)).newGame().format.split('/')[1]);
  const formats = saves.map(({ game }) => game.format);
  expect(formats).toEqual(
    expect.arrayContaining(Array.from({ length: current }, (_, i) => `${name}/${i + 1}`)),
  );
});
