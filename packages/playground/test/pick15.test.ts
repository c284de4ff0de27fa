import { newGame, play, seededRandom, VARIANTS } from '@games/pick15';
import { analyze, createBot } from '@games/pick15/bots';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  audit,
  button,
  describeInBrowser,
  figures,
  inAnInstant,
  pressByKeyboard,
  secondTab,
  sees,
  WIDTHS,
} from './visit';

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

/** Waits until the worker has dealt with all that it was asked so far. */
async function answered(page: Page) {
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1);
  await page.workers()[0].evaluate(() => new Promise((done) => setTimeout(done, 200)));
}

describeInBrowser('Pick15', (open) => {
  test.each(WIDTHS)('a series with a draw, reloaded midway, at %i px', async (width) => {
    const page = await open('pick15', { width });
    await claim(page, RED_WINS);
    await sees(page, 'Red wins: 6 + 5 + 4 = 15');
    expect(await page.locator('[data-result="lit"]').count()).toBe(3);
    expect(await page.locator('[data-result="faded"][data-player="blue"]').count()).toBe(2);
    expect(await tile(page, 2).isDisabled()).toBe(true);
    await page.getByRole('row', { name: 'Blue 9 5 A draw became a loss' }).waitFor();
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
    await claim(page, [5]);
    await sees(page, 'The robot is thinking');
    await answered(page);
    await button(page, 'Reset').click();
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

  test('taking turns to start changes who starts on an empty board', async () => {
    const page = await open('pick15');
    await claim(page, RED_WINS);
    await button(page, 'Reset').click();
    await page.getByLabel('Take turns to start').check();
    await sees(page, 'Blue to move');
    await page.getByLabel('Take turns to start').uncheck();
    await sees(page, 'Red to move');
  });

  test('a level that is passed on the way to perfect does not move', async () => {
    const page = await open('pick15');
    await claim(page, [2]);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (const level of ['off', 'random', 'smart']) {
      await setRobot(page, [level]);
      await answered(page);
      await page.clock.runFor(1500);
      expect(await owned(page)).toBe(1);
    }
    await page.clock.resume();
    await sees(page, 'blue played 5');
  });

  test('the slider sets a robot that makes mistakes, and is kept', async () => {
    // With this seed the reply is one of the random ones.
    const page = await open('pick15', {
      prepare: (context) => context.addInitScript('Math.random = () => 0.25'),
    });
    await page.getByLabel('Difficulty').fill('2');
    await page.reload();
    await sees(page, 'Mixed: 80% of its moves are random');
    await claim(page, [2]);
    const reply = (mistakes: number) =>
      createBot('smart', { mistakes, random: seededRandom((0.25).toString(36).slice(2)) })(
        play(newGame(), 2),
      );
    expect(reply(0.8)).not.toEqual(reply(0));
    await sees(page, `blue played ${reply(0.8).number}`);
    await setRobot(page, ['mixed', 'smart']);
    expect(await page.getByLabel('Difficulty').getAttribute('aria-valuetext')).toBe('Perfect');
  });

  test('a number that is tapped while the robot thinks is the one written, and no cell goes on showing it', async () => {
    const page = await open('pick15', { width: 360, hasTouch: true });
    await page.getByLabel('Variant').selectOption('numerical');
    await setRobot(page, ['off']);
    await inAnInstant(page, async () => {
      await button(page, /^Row 2, column 2/).tap();
      await sees(page, 'The robot is thinking');
      await button(page, '9').tap();
    });
    await sees(page, 'Red to move');
    await setRobot(page, ['random', 'smart', 'perfect']);
    const cell = await button(page, /: empty/)
      .first()
      .elementHandle();
    await cell.tap();
    await sees(page, 'red played 9');
    await button(page, 'Undo').press('Enter');
    expect(await cell.evaluate((each) => getComputedStyle(each, '::before').content)).toBe('none');
  });

  test.each([
    ['numerical', '8'],
    ['free', '9'],
  ])(
    "in %s, a %s that is tapped during the robot's opening move is the one written",
    async (variant, number) => {
      // With this seed the robot opens with another number.
      const prepare = (context) => context.addInitScript('Math.random = () => 0.25');
      const page = await open('pick15', { width: 360, hasTouch: true, prepare });
      await claim(page, RED_WINS);
      await page.getByLabel('Take turns to start').check();
      await setRobot(page, ['off']);
      await inAnInstant(page, async () => {
        await page.getByLabel('Variant').selectOption(variant);
        await sees(page, 'The robot is thinking');
        await button(page, number).tap();
      });
      await sees(page, 'Red to move');
      await button(page, /: empty/)
        .first()
        .tap();
      await page.locator('.board [data-player="red"]', { hasText: `: ${number}` }).waitFor();
    },
  );

  test.each(VARIANTS)('the %s board is in view at 1366 × 657', async (variant) => {
    const page = await open('pick15', { viewport: { width: 1366, height: 657 } });
    await page.getByLabel('Variant').selectOption(variant);
    const { y, height } = await page.locator('.board').boundingBox();
    expect(y + height + (await page.evaluate(() => scrollY))).toBeLessThan(657);
  });

  test('one damaged game leaves the rest of the tally', async () => {
    const page = await open('pick15');
    for (const game of [DRAW, RED_WINS]) {
      await claim(page, game);
      await button(page, 'Reset').click();
    }
    await page.evaluate((key) => {
      localStorage[key] = localStorage[key].replace('"cell":4', '"cell":44');
    }, 'games/pick15/1');
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toContain('is damaged');
    expect(await figures(page)).toEqual({ Red: '1 100%', Draws: '0', Blue: '0 0%' });
  });

  test("two tabs' robots make one move, and Undo takes it back with red's", async () => {
    const page = await open('pick15');
    await page.getByLabel('Variant').selectOption('free');
    await setRobot(page, ['off']);
    await button(page, /^Row 2, column 2/).click();
    await sees(page, 'blue played');
    const reply = await page.getByRole('status').textContent();
    // Another tab that still has the position before the reply.
    const storageState = await page.context().storageState();
    const entry = storageState.origins[0].localStorage.find(({ name }) => name === 'games/pick15/1');
    const save = JSON.parse(entry.value);
    save.state.game.moves.pop();
    entry.value = JSON.stringify(save);
    const other = await open('pick15', { storageState });
    await sees(await secondTab(other), reply);
    await sees(other, reply);
    await button(page, 'Undo').click();
    expect(await owned(page)).toBe(0);
  });

  test('the guide names the variants that the starter wins', async () => {
    const page = await open('pick15');
    const won = VARIANTS.filter((variant) =>
      analyze(newGame({ variant })).some(({ outcome }) => outcome === 'win'),
    );
    await sees(page, `In ${won.join(' and ')} the starter can force a win`);
  });
});
