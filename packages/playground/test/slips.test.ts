import type { BrowserContext, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { skipRounds } from './dice';
import { addBowlers, dialogGone, editBowler, marks, runningTotals } from './sheet';
import {
  button,
  describeInBrowser,
  doubleTap,
  figures,
  inAnInstant,
  middleOf,
  pause,
  sees,
  WIDTHS,
} from './visit';

// With no chance left in it, the random robot always chooses rock.
const rockOnly = (context: BrowserContext) => context.addInitScript('Math.random = () => 0');

async function undoAfterReload(page: Page) {
  await page.reload();
  await button(page, 'Undo').click();
}

async function hold(page: Page, key: string) {
  for (const _ of [1, 2, 3]) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

describeInBrowser('slips', (open) => {
  describe.each(WIDTHS)('at %i px', (width) => {
    const visit = { width, hasTouch: true };

    test('dice: a double tap on Skip, or Enter held or doubled, skips one round', async () => {
      const page = await open('fullhouse-dice', visit);
      await doubleTap(button(page, 'Skip both'));
      expect((await figures(page)).Round).toBe('2 of 13');
      await pause(page);
      await button(page, 'Skip both').focus();
      await page.keyboard.down('Enter');
      await pause(page);
      await hold(page, 'Enter');
      expect((await figures(page)).Round).toBe('3 of 13');
      await inAnInstant(page, () => page.keyboard.type('  \n'));
      expect((await figures(page)).Round).toBe('4 of 13');
    });

    test('dice: a second Enter in round 13 leaves the finished game, however late', async () => {
      const page = await open('fullhouse-dice', visit);
      await skipRounds(page, 12);
      await button(page, 'Skip both').press('Enter');
      await pause(page);
      await page.keyboard.press('Enter');
      await sees(page, 'Final score: 0');
      await button(page, 'Play again').click();
      await undoAfterReload(page);
      await sees(page, 'Final score: 0');
    });

    test("RPSLS: a double tap on Fight leaves the round's sentence, and the result", async () => {
      const page = await open('rpsls', { ...visit, prepare: rockOnly });
      for (const left of [4, 3, 2, 1, 0]) {
        await button(page, 'Paper').click();
        await doubleTap(button(page, 'Fight'));
        expect(await page.locator('.verdict').textContent()).toMatch(left ? /Your point\.$/ : /You win/);
      }
      await page.getByRole('dialog', { name: 'You win, 5–0' }).waitFor();
      await pause(page);
      await button(page, 'New match').click();
      await undoAfterReload(page);
      await page.getByRole('dialog', { name: 'You win, 5–0' }).waitFor();
    });

    test('a control that comes under the finger takes no tap', async () => {
      const page = await open('bowling', visit);
      await addBowlers(page, 1);
      // Without the second bowler's row, the keypad is where Undo was.
      const [x, y] = await middleOf(button(page, 'Undo'));
      await inAnInstant(page, async () => {
        await page.touchscreen.tap(x, y + 12);
        await page.clock.runFor(800);
        await page.touchscreen.tap(x, y + 12);
      });
      expect(await page.locator('.bowler').count()).toBe(1);
      expect(await marks(page)).toEqual([]);
      await pause(page);
      await page.touchscreen.tap(x, y + 12);
      expect(await marks(page)).toHaveLength(1);
    });

    test('bowling: Add bowler twice, a double click, a held key and F on the select score no stray ball', async () => {
      const page = await open('bowling', visit);
      const add = await middleOf(button(page, 'Add bowler'));
      await doubleTap(button(page, 'Add bowler'), 'mouse');
      expect(await page.locator('.bowler').count()).toBe(2);
      await pause(page);
      await page.mouse.click(...add);
      expect(await page.locator('.bowler').count()).toBe(3);
      await button(page, 'All down').click();
      await doubleTap(button(page, 'Enter 10'), 'mouse');
      expect(await marks(page)).toEqual(['X']);
      await hold(page, 'X');
      expect(await marks(page)).toEqual(['X', 'X']);
      // F is the select's own key for five-pin, and that can be undone.
      await page.getByLabel('Variant').press('F');
      expect(await page.getByLabel('Variant').inputValue()).toBe('five-pin');
      await undoAfterReload(page);
      expect(await marks(page)).toEqual(['X', 'X']);
    });

    test('bowling: Save with nothing entered leaves the latest frame', async () => {
      const page = await open('bowling', visit);
      await page.keyboard.type('X72');
      await button(page, /^Correct frame 2/).click();
      await pause(page);
      await button(page, 'Save').click();
      await dialogGone(page);
      expect(await runningTotals(page)).toEqual([19, 28]);
    });

    test('bowling: a new game, a variant and a paste are each undone in one step after a reload', async () => {
      const page = await open('bowling', visit);
      await page.keyboard.type('72');
      await editBowler(page, 'Bowler 1', 'Notation', 'X X 9-');
      await dialogGone(page);
      await page.getByLabel('Variant').selectOption('duckpin');
      await undoAfterReload(page);
      await button(page, 'New game').click();
      expect(await marks(page)).toEqual([]);
      await undoAfterReload(page);
      expect(await runningTotals(page)).toEqual([29, 48, 57]);
      await undoAfterReload(page);
      expect(await runningTotals(page)).toEqual([9]);
    });

    test('dice: Start over is undone after a reload', async () => {
      const page = await open('fullhouse-dice', visit);
      await skipRounds(page, 2);
      const roll = await page.locator('.prompt').textContent();
      await button(page, 'Start over').click();
      expect((await figures(page)).Round).toBe('1 of 13');
      await undoAfterReload(page);
      expect((await figures(page)).Round).toBe('3 of 13');
      await sees(page, roll);
    });

    test('Pick15: Clear tally, another variant and Reset are undone after a reload', async () => {
      const page = await open('pick15', visit);
      for (const number of [4, 9, 5, 1, 6]) await button(page, new RegExp(`: ${number}\\b`)).click();
      await button(page, 'Reset').click();
      await button(page, /: 7\b/).click();
      for (const end of [
        () => button(page, 'Clear tally').click(),
        () => page.getByLabel('Variant').selectOption('free'),
        () => button(page, 'Reset').click(),
      ]) {
        await end();
        await sees(page, 'Red to move');
        await undoAfterReload(page);
        await sees(page, 'red played 7 in row 1, column 2. Blue to move');
        expect((await figures(page)).Red).toBe('1 100%');
        await pause(page);
      }
    });

    test('dice: a reload before the first move keeps the dice', async () => {
      // A reload draws another seed, and these two roll differently.
      const prepare = (context: BrowserContext) =>
        context.addInitScript('Math.random = () => (performance.navigation.type ? 0.25 : 0.5)');
      const page = await open('fullhouse-dice', { ...visit, prepare });
      const roll = await page.locator('.prompt').textContent();
      await page.reload();
      expect(await page.locator('.prompt').textContent()).toBe(roll);
      await button(page, 'Start over').click();
      expect(await page.locator('.prompt').textContent()).not.toBe(roll);
    });

    test('dice: a damaged daily game leaves the casual one', async () => {
      const page = await open('fullhouse-dice', visit);
      await skipRounds(page, 2);
      await page.evaluate((key) => {
        const save = JSON.parse(localStorage[key]);
        save.state.daily.game.moves = [{ type: 'roll', dice: [7, 7] }];
        localStorage[key] = JSON.stringify(save);
      }, 'games/fullhouse-dice/1');
      await page.reload();
      expect(await page.getByRole('alert').textContent()).toContain('is damaged');
      expect((await figures(page)).Round).toBe('3 of 13');
      await page.reload();
      expect((await figures(page)).Round).toBe('3 of 13');
    });
  });
});
