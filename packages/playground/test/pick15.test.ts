import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { audit, button, describeInBrowser, figures, pressByKeyboard, sees, WIDTHS } from './visit';

const RED_WINS = [4, 9, 5, 1, 6];
const DRAW = [5, 2, 8, 6, 7, 3, 9, 1, 4];

const tile = (page: Page, number: number) => button(page, new RegExp(`: ${number}\\b`));
const owned = (page: Page) => page.locator('.board [data-player]').count();

async function claim(page: Page, numbers: number[]) {
  for (const number of numbers) await tile(page, number).click();
}

async function setRobot(page: Page, steps: string[]) {
  for (const step of steps) await button(page, `Robot: ${step}`).click();
}

describeInBrowser('Pick15', (open) => {
  test.each(WIDTHS)('a series with a draw, reloaded midway, at %i px', async (width) => {
    const page = await open('pick15', { width });
    await claim(page, RED_WINS);
    await sees(page, 'Red wins: 6 + 5 + 4 = 15');
    expect(await page.locator('[data-result="lit"]').count()).toBe(3);
    expect(await page.locator('[data-result="faded"][data-player="blue"]').count()).toBe(2);
    expect(await tile(page, 2).isDisabled()).toBe(true);
    await audit(page);
    await button(page, 'Reset').click();
    await claim(page, DRAW.slice(0, 3));
    await page.reload();
    await sees(page, 'Blue to move');
    await audit(page);
    await claim(page, DRAW.slice(3));
    await sees(page, 'A draw');
    expect(await figures(page)).toEqual({ Red: '1 50%', Draws: '1', Blue: '0 0%' });
    for (const _ of ['second win', 'third win']) {
      await page.locator('.primary', { hasText: 'Reset' }).click();
      await claim(page, RED_WINS);
    }
    await sees(page, 'Red takes the series!');
    await audit(page);
    await button(page, 'New series').click();
    expect(await figures(page)).toEqual({ Red: '0 0%', Draws: '0', Blue: '0 0%' });
  });

  test('a win by keyboard alone throws confetti', async () => {
    const page = await open('pick15', { reducedMotion: 'no-preference' });
    // The canvas comes and goes, so a slow machine could miss it by looking.
    await page.evaluate(() =>
      new MutationObserver(() => {
        if (document.querySelector('canvas')) document.title = 'confetti';
      }).observe(document.body, { childList: true }),
    );
    for (const number of RED_WINS) await pressByKeyboard(tile(page, number));
    await page.waitForFunction(() => document.title === 'confetti');
    expect(await figures(page)).toMatchObject({ Red: '1 100%' });
  });

  test('with reduced motion a win moves nothing', async () => {
    const page = await open('pick15');
    const loaded = page.waitForResponse(/confetti/);
    await claim(page, RED_WINS);
    await page.evaluate(`import('${(await loaded).url()}').then(() => new Promise(requestAnimationFrame))`);
    expect(await page.locator('canvas').count()).toBe(0);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test('the robot steps through its levels, and the perfect one punishes a slip', async () => {
    const page = await open('pick15');
    await setRobot(page, ['off', 'random', 'smart']);
    // Each reply is forced: the centre, a block, the win.
    await claim(page, [2, 7, 9]);
    await sees(page, 'Blue wins: 6 + 5 + 4 = 15');
    await setRobot(page, ['perfect']);
    expect(await button(page, 'Robot: off').count()).toBe(1);
  });

  test('a reply that comes after a reset is dropped', async () => {
    const page = await open('pick15');
    await setRobot(page, ['off']);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const started = page.waitForEvent('worker');
    await claim(page, [5]);
    const ended = (await started).waitForEvent('close');
    await sees(page, 'The robot is thinking');
    await button(page, 'Reset').click();
    await ended;
    await page.clock.runFor(10_000);
    expect(await owned(page)).toBe(0);
    await page.clock.resume();
    await claim(page, [2]);
    await sees(page, 'blue played');
    expect(await owned(page)).toBe(2);
  });

  test("hints show the numerical game's winning openings", async () => {
    const page = await open('pick15', { width: 360 });
    await page.getByLabel('Variant').selectOption('numerical');
    await page.getByLabel('Hints').check();
    await button(page, '7 win').click();
    expect(await button(page, '2').isDisabled()).toBe(true);
    const outcomes = await page.locator('[data-outcome]').allTextContents();
    expect(outcomes.map((text) => text[0]).join('')).toBe('dwdwdwdwd');
    await audit(page);
  });

  test('players can take turns to start, and clear the tally', async () => {
    const page = await open('pick15');
    await page.getByLabel('Take turns to start').check();
    await claim(page, RED_WINS);
    await button(page, 'Reset').click();
    await sees(page, 'Blue to move');
    await button(page, 'Clear tally').click();
    expect(await figures(page)).toMatchObject({ Red: '0 0%' });
  });
});
