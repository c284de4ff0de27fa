import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findBrowser } from './browser';

const folder = mkdtempSync(join(tmpdir(), 'browser-'));
const chrome = join(folder, 'google-chrome');
writeFileSync(chrome, '');
afterAll(() => rmSync(folder, { recursive: true }));

test('CHROME_PATH comes before PATH, and must exist', () => {
  const PATH = [join(folder, 'elsewhere'), folder].join(delimiter);
  expect(findBrowser({ PATH })).toBe(chrome);
  expect(findBrowser({ PATH, CHROME_PATH: process.execPath })).toBe(process.execPath);
  expect(() => findBrowser({ PATH, CHROME_PATH: join(folder, 'typo') })).toThrow('names no file');
});

test('having no browser is an error only under REQUIRE_BROWSER', () => {
  expect(findBrowser({})).toBeUndefined();
  expect(() => findBrowser({ REQUIRE_BROWSER: '1' })).toThrow('REQUIRE_BROWSER is set');
});
