// The time from a key to the screen, in a season of 24 teams of five over 36 nights.
import { setTimeout } from 'node:timers/promises';
import { roundRobin } from '@games/bowling/league';
import { backupOf } from '../src/league/kept/backup';
import { NEW_LEAGUE } from '../src/league/league';
import { findBrowser, launchBrowser, NO_BROWSER } from './browser';
import { serve } from './serve';

const SCORES = 40;
/** A quick typist's pace. */
const KEY_MS = 150;

const teams = Array.from({ length: 24 }, (_, i) => ({ name: `Team ${i + 1}` }));
const bowlers = teams.flatMap(({ name: team }) =>
  [1, 2, 3, 4, 5].map((place) => ({
    name: `${team}, bowler ${place}`,
    team,
    enteringAverage: 130 + 10 * place,
  })),
);
const schedule = roundRobin(teams);
let bowled = 0;
const nights = Array.from({ length: 36 }, (_, night) => ({
  date: `Week ${night + 1}`,
  matches: schedule[night % schedule.length].map((match) =>
    match.map((team) => ({
      team,
      lineup: bowlers
        .filter((bowler) => bowler.team === team)
        .map(({ name }) => ({
          name,
          scores: [1, 2, 3].map(() => (night < 35 ? 110 + ((bowled++ * 37) % 113) : [])),
        })),
    })),
  ),
}));
const rules = { handicap: { basis: 220, percent: 90 } };
const buffer = Buffer.from(backupOf({ ...NEW_LEAGUE, places: 5, rules, teams, bowlers, nights }));

// From the key's own time stamp until the frame after it has been painted.
const TIMER = `window.times = [];
addEventListener('keydown', ({ key, timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => times.push([key, performance.now() - timeStamp]))));`;

type Times = [key: string, milliseconds: number][];

function report(title: string, times: Times): void {
  console.log(title);
  for (const name of ['A digit', 'Enter']) {
    const own = times
      .filter(([key]) => (key === 'Enter') === (name === 'Enter'))
      .map(([, time]) => Math.round(time))
      .sort((a, b) => a - b);
    const at = (share: number): number => own[Math.ceil(share * own.length) - 1];
    console.log(`  ${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${own.length}`);
  }
}

const path = findBrowser();
if (!path) throw new Error(`Nothing can be measured: ${NO_BROWSER}`);
const [site, browser] = [await serve(), await launchBrowser(path)];
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site.url}#/league`);
  await page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: '', buffer });
  await page.getByText('Restore it').click();
  await page.locator('.views button').first().click();
  // The last night, unless the command names another.
  await page.getByLabel('Night', { exact: true }).selectOption({ label: `Week ${process.argv[2] ?? 36}` });
  await page.locator('input.game').first().focus();
  await page.evaluate(TIMER);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> =>
    1000 *
    Number(
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        ?.value,
    );

  const work: Times = [];
  for (let i = 0; i < SCORES; i++) {
    for (const key of [...`${120 + i}`, 'Enter']) {
      const before = await busy();
      await page.keyboard.press(key);
      await page.waitForFunction(
        `times.length > ${work.length} && !document.querySelector('[aria-busy=true], [data-behind]')`,
        null,
        { polling: 50 },
      );
      work.push([key, (await busy()) - before]);
    }
  }
  report('Key to screen, each after the results of the last', await page.evaluate('times.splice(0)'));
  // No key waits for the page, so one may come while the results are worked out.
  const pressed = [];
  for (let i = 0; i < SCORES; i++)
    for (const key of [...`${160 + i}`, 'Enter']) {
      pressed.push(page.keyboard.press(key));
      await setTimeout(KEY_MS);
    }
  await Promise.all(pressed);
  await page.waitForFunction(`times.length === ${pressed.length}`);
  report(`Key to screen, with one every ${KEY_MS} ms`, await page.evaluate('times'));
  // It includes the saving that follows, and varies less with what else the machine is doing.
  report("CPU time of the page's thread", work);
} finally {
  await browser.close();
  await site.close();
}
