import axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { findBrowser, launchBrowser, NO_BROWSER } from './browser';
import { serve } from './serve';

export const WIDTHS = [360, 1280];

export interface Visit extends BrowserContextOptions {
  width?: number;
  /** Another copy of the site, for a test that stops or changes it. */
  url?: string;
  /** Runs before the page opens. */
  prepare?(context: BrowserContext): Promise<unknown>;
}

type Open = (route: string, visit?: Visit) => Promise<Page>;

/** A suite against the built site. Any console error, or request to another host, fails its test. */
export function describeInBrowser(name: string, suite: (open: Open) => void): void {
  const path = findBrowser();
  if (!path) process.stderr.write(`SKIPPED the browser tests of ${name}: ${NO_BROWSER}.\n`);

  describe.skipIf(!path)(name, () => {
    let browser: Browser;
    let site: Awaited<ReturnType<typeof serve>>;
    const faults: string[] = [];

    beforeAll(async () => {
      site = await serve();
      browser = await launchBrowser(path as string);
    });

    afterEach(async () => {
      const found = [...faults];
      for (const context of browser.contexts()) await context.close();
      faults.length = 0;
      expect(found).toEqual([]);
    });

    afterAll(async () => {
      await browser?.close();
      await site?.close();
    });

    suite(async (route, { width = 1280, url: home = site.url, prepare, ...options } = {}) => {
      const viewport = { width, height: 740 };
      const context = await browser.newContext({
        viewport,
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      context.setDefaultTimeout(60_000);
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(`${error.error()}`));
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(home)) faults.push(`Requested ${url}`);
      });
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(`${home}#/${route}`);
      return page;
    });
  });
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Waits until the page shows this text. */
export function sees(page: Page, text: string | RegExp): Promise<void> {
  return page.getByText(text).first().waitFor();
}

/** What a scoreboard shows, by name. */
export async function figures(page: Page | Locator): Promise<Record<string, string>> {
  await page.locator('.figures').first().waitFor();
  const [names, values] = await Promise.all(
    ['dt', 'dd'].map((tag) => page.locator(`.figures ${tag}`).allTextContents()),
  );
  return Object.fromEntries(names.map((name, i) => [name, values[i].trim()]));
}

/** Presses Tab until `target` has the focus, and then Enter. */
export async function pressByKeyboard(target: Locator): Promise<void> {
  const { keyboard } = target.page();
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element?.evaluate((each) => each === document.activeElement)); tabs++) {
    expect(tabs, `Tab should reach ${target}`).toBeLessThan(100);
    await keyboard.press('Tab');
  }
  await keyboard.press('Enter');
}

/** Stops the page's clock, so that all of `act` comes in one instant however busy the machine is. */
export async function inAnInstant(page: Page, act: () => Promise<unknown>): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await act();
  await page.clock.resume();
}

export async function middleOf(target: Locator): Promise<[number, number]> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A double tap or a double click where `target` is at first. */
export async function doubleTap(target: Locator, by: 'finger' | 'mouse' = 'finger'): Promise<void> {
  const page = target.page();
  const [x, y] = await middleOf(target);
  if (by === 'mouse') return page.mouse.dblclick(x, y);
  // Each touch states its time, so that they are as close together on a busy machine.
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [i, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + i * 0.05 });
  }
}

export async function secondTab(page: Page): Promise<Page> {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

/** Starts a visit with these entries in storage. */
export function withStorage(entries: Record<string, string>): Visit['prepare'] {
  return (context) =>
    context.addInitScript((all) => {
      if (location.protocol === 'http:' && !localStorage.length) Object.assign(localStorage, all);
    }, entries);
}

export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.filler ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });
}

/** Expects no sideways scroll and no axe violation, in each theme. */
export async function audit(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const root = document.documentElement;
    const chosen = root.dataset.theme;
    const found: string[] = [];
    for (const theme of ['light', 'dark', 'arcade']) {
      root.dataset.theme = theme;
      if (root.scrollWidth > root.clientWidth) found.push(`${theme}: the page scrolls sideways`);
      // The other themes have the same markup, in other colours and type.
      const rules =
        theme === 'light' ? { rules: { 'target-size': { enabled: true } } } : { runOnly: ['color-contrast'] };
      const { violations } = await window.axe.run({ ...rules, resultTypes: ['violations'] });
      for (const { id, nodes } of violations)
        found.push(...nodes.map(({ html, failureSummary }) => `${theme}: ${id}: ${html} ${failureSummary}`));
    }
    root.dataset.theme = chosen;
    return found;
  });
  expect(faults).toEqual([]);
}
