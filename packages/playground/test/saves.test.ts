import { expect, test } from 'vitest';
import { audit, button, describeInBrowser, sees } from './visit';

const KEY = 'games/bowling/1';

describeInBrowser('saves', (open) => {
  test('a game survives closing the browser', async () => {
    const page = await open('bowling');
    await page.keyboard.type('X7');
    const storageState = await page.context().storageState();
    await page.context().close();
    const later = await open('bowling', { storageState });
    expect(await later.getByRole('status').textContent()).toBe('Bowler 1: frame 2, ball 2');
  });

  test.each([
    ['cut short', (text: string) => text.slice(0, 30), 'is damaged'],
    ['with an illegal ball', (text: string) => text.replace('[7]', '[7,7]'), 'is damaged'],
    ['from a newer library', (text: string) => text.replace('bowling/1', 'bowling/99'), 'newer release'],
    ['from a newer site', (text: string) => text.replace('"version":1', '"version":2'), 'newer release'],
  ])('a save %s gives a notice and a fresh game, and is kept', async (_, spoil, notice) => {
    const page = await open('bowling');
    const stored = () => page.evaluate((key) => localStorage[key], KEY);
    await page.keyboard.type('7');
    const spoilt = spoil(await stored());
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, spoilt]);
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toContain(notice);
    await sees(page, 'frame 1, ball 1');
    await page.keyboard.type('XX');
    await page.reload();
    await sees(page, 'frame 3, ball 1');
    expect(await stored()).toBe(spoilt);
  });

  test.each(['pick15', 'fullhouse-dice', 'rpsls'])('%s notices a save of the wrong shape', async (name) => {
    const page = await open(name);
    await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"state":{}}'), `games/${name}/1`);
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toContain('is damaged');
  });

  test.each([
    ['blocked', "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"],
    ['full', "Storage.prototype.setItem = () => { throw new Error('quota'); }"],
  ])('%s storage does not stop play, even across pages', async (_, script) => {
    const page = await open('bowling', { width: 360, prepare: (context) => context.addInitScript(script) });
    await page.keyboard.type('X');
    await page.getByRole('link', { name: 'Pick15' }).click();
    await sees(page, 'Red to move');
    await page.goBack();
    await sees(page, 'frame 2, ball 1');
    expect(await page.getByRole('alert').textContent()).toContain('will not store');
    await audit(page);
  });

  test('a second tab follows the first', async () => {
    const page = await open('bowling');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(page, '7').click();
    await button(other, '3 spare').click();
    await sees(page, 'frame 2, ball 1');
    expect(await page.locator('.bowler-total b').textContent()).toBe('10');
  });
});
