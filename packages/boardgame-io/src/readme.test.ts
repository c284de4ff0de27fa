import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LOOPBACK, silenceServer } from './online.model';

const root = fileURLToPath(new URL('..', import.meta.url));

test("the README's example plays its match", async () => {
  const [, example = ''] = readFileSync(join(root, 'README.md'), 'utf8').match(/```ts\n(.*?)```/s) ?? [];
  // Only the address changes: a free port on loopback.
  const code = example
    .replace('run(8000)', `run(${JSON.stringify(LOOPBACK)})`)
    .replace("'http://localhost:8000'", "'http://127.0.0.1:' + running.appServer.address().port");
  expect(code).not.toContain('8000');
  // Inside the package, so that the example's imports find the build.
  const folder = mkdtempSync(join(root, '.example-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'duel.ts'), code);

  silenceServer();
  await import(join(folder, 'duel.ts'));
  const reason = 'The weapon must be one of rock, paper, scissors, lizard, spock, not "well"';
  expect(vi.mocked(console.log).mock.calls.flat().slice(-3)).toEqual([
    reason,
    reason,
    { winner: '0', scores: [3, 1] },
  ]);
});
