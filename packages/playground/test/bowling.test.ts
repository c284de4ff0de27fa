import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { audit, button, describeInBrowser, figures, pressByKeyboard, sees, WIDTHS } from './visit';

const runningTotals = async (page: Page) =>
  (await page.locator('.running-total').allTextContents()).filter(Boolean).map(Number);

const legalKeys = async (page: Page) =>
  (await page.locator('.keypad button:not([aria-disabled])').allTextContents()).map((text) => text.trim());

async function editBowler(page: Page, name: string, field: string, text: string) {
  await button(page, `Edit ${name}`).click();
  await page.getByLabel(field, { exact: true }).fill(text);
  await button(page, 'Save').click();
}

const dialogGone = (page: Page) => page.locator('dialog').waitFor({ state: 'detached' });

describeInBrowser('bowling', (open) => {
  test.each(WIDTHS)('a whole game, reloaded midway, at %i px', async (width) => {
    const page = await open('bowling', { width });
    await button(page, '10 strike').click();
    await button(page, 'All down').click();
    await button(page, 'Pin 7 down').click();
    await button(page, 'Pin 10 down').click();
    await button(page, 'Enter 8').click();
    expect(await page.locator('.split').allTextContents()).toEqual(['8']);
    expect(await legalKeys(page)).toEqual(['0 miss', '1', '2 spare', 'F foul']);
    await page.reload();
    await sees(page, 'best possible 280');
    await audit(page);
    await page.keyboard.type('/36x9/8/X9/9-XXX');
    await sees(page, 'Final score: 178');
    expect(await runningTotals(page)).toEqual([20, 33, 42, 62, 80, 100, 120, 139, 148, 178]);
    expect(await figures(page)).toMatchObject({ Strikes: '50%', 'Strike run': '3', 'Splits made': '100%' });
    expect(await legalKeys(page)).toEqual([]);
    await audit(page);
  });

  test('an illegal key does nothing, and undo takes back a ball or a new game', async () => {
    const page = await open('bowling');
    await page.keyboard.type('/78X2F');
    await page.keyboard.press('Backspace');
    await button(page, 'New game').click();
    expect(await runningTotals(page)).toEqual([]);
    await button(page, 'Undo').click();
    await sees(page, 'frame 2, ball 1');
    expect(await runningTotals(page)).toEqual([9]);
  });

  test('a frame is corrected by keyboard alone, and later frames stay', async () => {
    const page = await open('bowling', { width: 360 });
    await page.keyboard.type('1-34');
    await pressByKeyboard(button(page, /^Correct frame 1: 1, miss/));
    await page.keyboard.type('9');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toBe('Frame 1, ball 2: this ball is missing');
    await audit(page);
    await page.keyboard.type('/5');
    await page.keyboard.press('Enter');
    await dialogGone(page);
    expect(await runningTotals(page)).toEqual([13, 20]);
    expect(await page.locator(':focus').textContent()).toContain('Correct frame 1: 9, spare');
  });

  test('notation is pasted, refused with a reason, copied and undone', async () => {
    const page = await open('bowling', { width: 360, permissions: ['clipboard-read', 'clipboard-write'] });
    await page.keyboard.type('11223344');
    await editBowler(page, 'Bowler 1', 'Notation', 'X 78');
    expect(await page.getByRole('alert').textContent()).toContain('only 3 pins are standing');
    await audit(page);
    await page.getByLabel('Notation').fill('x, (7)/, 9');
    await page.keyboard.press('Enter');
    await dialogGone(page);
    expect(await runningTotals(page)).toEqual([20, 39]);
    await button(page, 'Edit Bowler 1').click();
    await button(page, 'Copy notation').click();
    await sees(page, 'Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('X S7/ 9');
    await page.keyboard.press('Escape');
    await button(page, 'Undo').click();
    expect(await runningTotals(page)).toEqual([2, 6, 12, 20]);
  });

  test('eight bowlers take turns, and a name is only text', async () => {
    const page = await open('bowling', { width: 360 });
    const name = `<img src=x>${'W'.repeat(150)}`;
    for (let added = 0; added < 7; added++) await button(page, 'Add bowler').click();
    expect(await button(page, 'Add bowler').isDisabled()).toBe(true);
    await editBowler(page, 'Bowler 2', 'Name', name);
    await dialogGone(page);
    await page.keyboard.type('X');
    expect(await page.getByRole('status').textContent()).toBe(`${name}: frame 1, ball 1`);
    expect(await page.locator('main img').count()).toBe(0);
    await audit(page);
    await button(page, `Edit ${name}`).click();
    await button(page, 'Remove').click();
    await sees(page, 'Bowler 3: frame 1, ball 1');
  });

  test('five-pin has its own keys, pins and boxes', async () => {
    const page = await open('bowling', { width: 360 });
    await page.getByLabel('Variant').selectOption('five-pin');
    await page.keyboard.type('13');
    expect(await legalKeys(page)).toEqual(['0 miss', '2 spare']);
    await page.keyboard.type('2');
    await button(page, 'Pin 3, worth 5 down').click();
    await button(page, 'Enter 5').click();
    expect(await page.locator('[data-mark] > span').allTextContents()).toEqual(['13', '/', 'H']);
    await audit(page);
  });
});
