import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { audit, describeInBrowser, pressByKeyboard, sees, WIDTHS } from './visit';

describeInBrowser('the shell', (open) => {
  test.each(WIDTHS)(
    'home names four packages, and links to how they are installed, at %i px',
    async (width) => {
      const page = await open('', { width });
      await audit(page);
      const names = ['@games/bowling', '@games/pick15', '@games/fullhouse-dice', '@games/rpsls'];
      expect(await page.locator('.package').allTextContents()).toEqual(names);
      const examples = await page.locator('pre').allTextContents();
      expect(examples.map((code) => code.match(/from '(.*)'/)[1])).toEqual(names);
      const link = await page.getByRole('link', { name: /install/ }).evaluate(({ href }) => href);
      expect(new URL(link).pathname).toBe('/some/docs/installing.html');
    },
  );

  test('the local server, which has no manual, answers that link too', async () => {
    const root = fileURLToPath(new URL('..', import.meta.url));
    const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const answer = await fetch(new URL('../docs/installing.html', server.resolvedUrls.local[0]));
    expect(await answer.text()).toContain('npm install');
  });

  test.each(['', 'bowling', 'pick15', 'fullhouse-dice', 'rpsls'])(
    'large text fits #/%s at 360 px',
    async (route) => {
      const page = await open(route, { width: 360 });
      for (const size of ['150%', '200%']) {
        await page.addStyleTag({ content: `html { font-size: ${size} }` });
        expect(await page.locator('html').evaluate((each) => each.scrollWidth)).toBe(360);
      }
    },
  );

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
