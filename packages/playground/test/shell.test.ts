import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit, describeInBrowser, pressByKeyboard, sees, WIDTHS } from './visit';

describeInBrowser('the shell', (open) => {
  test.each(WIDTHS)('home lists four games with their install lines and code at %i px', async (width) => {
    const page = await open('', { width });
    await audit(page);
    expect(await page.locator('.install').allTextContents()).toEqual(
      Array(4).fill('npm install --allow-git=all <git URL>'),
    );
    // That installs the repository's root package.
    const { name, exports } = JSON.parse(
      readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
    );
    const entries = Object.keys(exports).map((entry) => name + entry.slice(1));
    const imported = (await page.locator('pre').allTextContents()).map(
      (code) => code.match(/from '(.*)'/)[1],
    );
    expect(imported).toEqual(['games/bowling', 'games/pick15', 'games/fullhouse-dice', 'games/rpsls']);
    expect(entries).toEqual(expect.arrayContaining(imported));
  });

  test('a link opens its page at the top, and Back returns to where the home page was', async () => {
    const page = await open('', { width: 360 });
    const link = page.getByRole('link', { name: /^Rock Paper/ });
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    expect(top).toBeGreaterThan(740);
    await link.click();
    await sees(page, 'Choose your weapon.');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goBack();
    await page.waitForFunction((expected) => scrollY === expected, top);
  });

  test('a route may end in a slash', async () => {
    const page = await open('pick15/');
    expect(await page.title()).toBe('Pick15 · @games');
  });

  test('an unknown route is home, and following a link moves the title and the focus', async () => {
    const page = await open('chess');
    await pressByKeyboard(page.getByRole('link', { name: /^Full House Dice/ }));
    await page.locator('h1:focus', { hasText: 'Full House Dice' }).waitFor();
    expect(await page.title()).toBe('Full House Dice · @games');
    await page.goBack();
    await sees(page, 'Pull up a chair.');
  });

  test('the theme follows the system until one is chosen, and the choice is kept', async () => {
    const page = await open('', { colorScheme: 'light' });
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await paper();
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await paper();
    await page.getByLabel('Theme').selectOption('arcade');
    expect(new Set([light, dark, await paper()]).size).toBe(3);
    await page.getByLabel('Theme').selectOption('light');
    await page.reload();
    expect(await paper()).toBe(light);
  });
});
