import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { button } from './visit';

export function openFile(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  return page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

export async function paste(page: Page, cells: string): Promise<void> {
  await button(page, 'Paste cells').click();
  await page.getByLabel('Cells from a spreadsheet').fill(cells);
  await button(page, 'Read them').click();
}

export async function startFrom(page: Page, content: string): Promise<void> {
  await openFile(page, 'Tuesday.csv', content);
  await button(page, 'Start a new league').click();
}

export async function restore(page: Page, backup: string): Promise<void> {
  await openFile(page, 'backup.json', backup);
  await button(page, 'Restore it').click();
}

/** The texts that these elements have on paper. */
export async function printed(
  page: Page,
  selector = 'h1, h2, button, a, summary, select, li',
): Promise<string[]> {
  await page.emulateMedia({ media: 'print' });
  const texts = await page.locator(selector).filter({ visible: true }).allTextContents();
  await page.emulateMedia({ media: null });
  return texts;
}

/** What a slot of the page's storage holds, after `value` has been put there if it is given. */
export function inSlot(page: Page, slot: number, value?: unknown): Promise<unknown> {
  const visit = ([slot, value]: [number, unknown]): Promise<unknown> =>
    new Promise((resolve) => {
      indexedDB.open('games-league').onsuccess = ({ target }) => {
        const store = target.result.transaction('leagues', 'readwrite').objectStore('leagues');
        if (value) store.put(value, slot);
        store.get(slot).onsuccess = (event) => resolve(event.target.result);
      };
    });
  return page.evaluate(visit, [slot, value]);
}

export function choose(page: Page, list: string, label: string): Promise<unknown> {
  return cell(page, list).selectOption({ label });
}

export function view(page: Page, name: string): Promise<void> {
  return page.locator('.views button', { hasText: name }).click();
}

export function cell(page: Page, label: string): Locator {
  return page.getByLabel(label, { exact: true });
}

/** Types each text over what has the focus, with Enter after it. */
export async function type(page: Page, ...texts: (string | number)[]): Promise<void> {
  for (const text of texts) {
    await page.keyboard.insertText(`${text}`);
    await page.keyboard.press('Enter');
  }
}

export async function enter(page: Page, label: string, text: string): Promise<void> {
  await cell(page, label).fill(text);
  await page.keyboard.press('Enter');
}

export function saved(page: Page): Promise<void> {
  return page.locator('.league[aria-busy=false]:not(:has([data-behind]))').waitFor();
}

export async function reload(page: Page): Promise<void> {
  await saved(page);
  await page.reload();
}

export async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Waits until a table begins with these rows, of which only the first cells are compared. */
export function shows(page: Page, label: string, ...expected: string[]): Promise<void> {
  const rows = (): Promise<string[]> =>
    page
      .locator(`.figure-table[aria-label="${label}"] tbody tr`)
      .evaluateAll((all) =>
        all.map((row) => [...row.children].map(({ textContent }) => textContent).join(' ')),
      );
  const starts = async (): Promise<string[]> =>
    (await rows())
      .slice(0, expected.length)
      .map((row, i) => row.split(' ').slice(0, expected[i].split(' ').length).join(' '));
  return expect.poll(starts, { timeout: 30_000 }).toEqual(expected);
}
