import type { Page } from 'playwright-core';
import { button } from './visit';

export async function runningTotals(page: Page): Promise<number[]> {
  return (await page.locator('.running-total').allTextContents()).filter(Boolean).map(Number);
}

export function marks(page: Page): Promise<string[]> {
  return page.locator('.sheet [data-mark] > span').allTextContents();
}

export async function addBowlers(page: Page, count: number): Promise<void> {
  for (let added = 0; added < count; added++) await button(page, 'Add bowler').click();
}

export async function editBowler(page: Page, name: string, field: string, text: string): Promise<void> {
  await button(page, `Edit ${name}`).click();
  await page.getByLabel(field, { exact: true }).fill(text);
  await button(page, 'Save').click();
}

export function dialogGone(page: Page): Promise<void> {
  return page.locator('dialog').waitFor({ state: 'detached' });
}

export function names(page: Page): Promise<string[]> {
  return page.locator('.bowler-name bdi').allTextContents();
}

/** The rows of the evening that is shown. */
export function evening(page: Page): Promise<string[]> {
  return page
    .locator('.evening tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join(' ')));
}
