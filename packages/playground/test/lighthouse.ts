import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findBrowser, NO_BROWSER, QUIET_FLAGS } from './browser';
import { serve } from './serve';

// The last release that runs on Node 20.
const LIGHTHOUSE = 'lighthouse@12.8.2';
const RUNS = 3;

const CHROME_PATH = findBrowser();
if (!CHROME_PATH) throw new Error(`Lighthouse cannot run: ${NO_BROWSER}`);
// Chromium will not start as root with its sandbox on.
const flags = ['--headless', ...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

async function measure(url: string): Promise<Record<string, { score: number }>> {
  const { stdout } = await promisify(execFile)(
    'npx',
    [
      '--yes',
      LIGHTHOUSE,
      url,
      '--quiet',
      '--no-enable-error-reporting',
      '--only-categories=performance,accessibility',
      '--output=json',
      `--chrome-flags=${flags.join(' ')}`,
    ],
    { env: { ...process.env, CHROME_PATH }, maxBuffer: 2 ** 26 },
  );
  return JSON.parse(stdout).categories;
}

const site = await serve();
try {
  for (const route of ['', 'bowling', 'pick15', 'fullhouse-dice', 'rpsls', 'league']) {
    const runs: Awaited<ReturnType<typeof measure>>[] = [];
    while (runs.length < RUNS) runs.push(await measure(`${site.url}#/${route}`));
    const scores = (name: string): string => runs.map((run) => Math.round(run[name].score * 100)).join(' ');
    console.log(
      `#/${route.padEnd(16)}performance ${scores('performance')}   accessibility ${scores('accessibility')}`,
    );
  }
} finally {
  await site.close();
}
