import type { BrowserContext, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { addBowlers, dialogGone, editBowler, evening, marks, names } from './sheet';
import { button, describeInBrowser, figures, fillStorage, secondTab, sees, WIDTHS } from './visit';

async function remove(page: Page, name: string) {
  await button(page, `Edit ${name}`).click();
  await button(page, 'Remove').click();
  await dialogGone(page);
}

// A page in the back-forward cache hears no storage events. Chromium keeps none there while it is driven.
const deaf = (context: BrowserContext) =>
  context.addInitScript("addEventListener('storage', (event) => event.stopImmediatePropagation())");

describeInBrowser('two tabs', (open) => {
  describe.each(WIDTHS)('at %i px', (width) => {
    test('an edit stays with its bowler while another tab removes an earlier one and bowls', async () => {
      const page = await open('bowling', { width });
      await addBowlers(page, 2);
      const other = await secondTab(page);
      await button(page, 'Edit Bowler 2').click();
      await page.getByLabel('Name').fill('Bo');
      await remove(other, 'Bowler 1');
      await other.keyboard.type('X');
      await expect.poll(() => page.getByLabel('Notation').inputValue(), { timeout: 60_000 }).toBe('X');
      await button(page, 'Save').click();
      expect(await names(page)).toEqual(['Bo', 'Bowler 3']);
      expect(await marks(page)).toEqual(['X']);

      await button(page, 'Edit Bo').click();
      await remove(other, 'Bo');
      await sees(page, 'Another tab has renamed or removed Bo.');
      expect(await names(page)).toEqual(['Bowler 3']);
    });

    test("a page that comes back from the browser's history takes in the other tab's moves", async () => {
      const page = await open('bowling', { width, prepare: deaf });
      const other = await secondTab(page);
      await other.keyboard.type('XX');
      await page.waitForFunction(() => localStorage['games/bowling/1'].includes('[10,10]'));
      expect(await marks(page)).toEqual([]);
      await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
      await page.keyboard.type('7');
      expect(await marks(page)).toEqual(['X', 'X', '7']);
    });

    test('a move made on a stale game never writes over the later one', async () => {
      const page = await open('bowling', { width, prepare: deaf });
      const other = await secondTab(page);
      await other.keyboard.type('XX');
      await page.waitForFunction(() => localStorage['games/bowling/1'].includes('[10,10]'));
      await page.keyboard.type('7');
      expect(await marks(page)).toEqual(['X', 'X']);
    });

    test('a stale copy of a finished game is never filed over its correction', async () => {
      const page = await open('bowling', { width, prepare: deaf });
      await page.keyboard.type('X'.repeat(12));
      const other = await secondTab(page);
      await button(other, 'Open game 1').click();
      await editBowler(other, 'Bowler 1', 'Name', 'Ann');
      await page.waitForFunction(() => localStorage['games/bowling-season/1'].includes('Ann'));
      await button(page, 'New game').click();
      await page.reload();
      expect(await evening(page)).toEqual(['Ann 300 300']);
    });

    test("with storage full, a setting from the other tab leaves this one's unsaved moves", async () => {
      const page = await open('fullhouse-dice', { width });
      const other = await secondTab(page);
      await fillStorage(page);
      await button(page, 'Skip both').click();
      expect(await page.getByRole('alert').textContent()).toContain('will not store');
      // True is shorter than false, so this fits.
      await other.getByLabel('Hints').check();
      await sees(page, /^Hint:/);
      expect((await figures(page)).Round).toBe('2 of 13');

      await page.evaluate(() => localStorage.removeItem('filler'));
      await button(page, 'Skip both').click();
      await sees(other, 'Round 3, total 0.');
      expect(await page.getByRole('alert').count()).toBe(0);
    });
  });
});
