import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Keeps the browser from calling its maker. Playwright adds the rest, `--no-sandbox` included. */
export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const NO_BROWSER = 'no Chrome or Chromium is on PATH, and CHROME_PATH is not set';

export function findOnPath(
  names: string[],
  { PATH = '' }: NodeJS.ProcessEnv = process.env,
): string | undefined {
  return PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/**
 * The browser in `CHROME_PATH`, or else the first on `PATH`. Without one the caller may skip its
 * work, unless `REQUIRE_BROWSER` is set: then this throws.
 */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const { CHROME_PATH, REQUIRE_BROWSER } = env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const found = CHROME_PATH || findOnPath(NAMES, env);
  if (!found && REQUIRE_BROWSER) throw new Error(`REQUIRE_BROWSER is set, but ${NO_BROWSER}`);
  return found;
}

export function launchBrowser(executablePath: string): Promise<Browser> {
  return chromium.launch({ executablePath, args: QUIET_FLAGS });
}
