import { expect, test } from 'vitest';
import { audit, describeInBrowser, pressByKeyboard, sees, WIDTHS } from './visit';

describeInBrowser('the shell', (open) => {
  test.each(WIDTHS)('home lists four games with their install lines and code at %i px', async (width) => {
    const page = await open('', { width });
    await audit(page);
    const names = ['bowling', 'pick15', 'fullhouse-dice', 'rpsls'].map((id) => `@games/${id}`);
    expect(await page.locator('.install').allTextContents()).toEqual(
      names.map((name) => `npm install ${name}`),
    );
    expect(await page.locator('pre').allTextContents()).toEqual(
      names.map((name) => expect.stringContaining(name)),
    );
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
