import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';

const folder = fileURLToPath(new URL('../src/home/examples/', import.meta.url));

test.each(readdirSync(folder))("the home page's %s prints what its comments say", async (file) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(folder + file);
  expect(log.mock.calls.map(String)).toEqual(readFileSync(folder + file, 'utf8').match(/(?<=\/\/ ).*/g));
});
