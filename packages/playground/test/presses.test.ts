import type { BrowserContext, Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { skipRounds } from './dice';
import { addBowlers, dialogGone, editBowler, marks } from './sheet';
import { button, describeInBrowser, doubleTap, figures, middleOf, sees, WIDTHS } from './visit';

const HANDS = ['mouse', 'touch', 'keyboard'] as const;
const GAPS_MS = [100, 450, 100, 350, 150, 100, 250, 100, 400, 100, 200];

// With no chance left in it, the random robot always chooses rock.
const rockOnly = (context: BrowserContext) => context.addInitScript('Math.random = () => 0');

/** Presses on a real clock. The hand stays where `target` is at first, and a mouse counts its clicks. */
async function pressOften(target: Locator, times: number, hand: (typeof HANDS)[number]) {
  const page = target.page();
  const point = await middleOf(target);
  await target.focus();
  await page.mouse.move(...point);
  for (let press = 0; press < times; press++) {
    const gap = press < times - 1 ? GAPS_MS[press % GAPS_MS.length] : 0;
    const next = new Promise((done) => setTimeout(done, gap));
    if (hand === 'touch') await page.touchscreen.tap(...point);
    if (hand === 'keyboard') await page.keyboard.press('Enter');
    if (hand === 'mouse') {
      await page.mouse.down({ clickCount: press + 1 });
      await page.mouse.up({ clickCount: press + 1 });
    }
    await next;
  }
}

async function hold(page: Page, key: string) {
  for (const _ of [1, 2, 3]) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

describeInBrowser('presses', (open) => {
  describe.each(HANDS)('by %s', (hand) => {
    const visit = hand === 'touch' ? { width: 360, hasTouch: true } : {};

    test('bowling counts every press of Add bowler, a key, Undo and a pin', async () => {
      const page = await open('bowling', visit);
      await pressOften(button(page, 'Add bowler'), 2, hand);
      // The prompt names each bowler in turn, and a long name must not move the keys.
      await editBowler(page, 'Bowler 2', 'Name', 'Bartholomew Featherstonehaugh the Younger');
      await pressOften(button(page, '10 strike'), 12, hand);
      expect(await page.locator('.bowler-total b').allTextContents()).toEqual(['90', '90', '90']);
      await pressOften(button(page, 'Undo'), 15, hand);
      expect(await page.locator('.bowler').count()).toBe(1);
      expect(await marks(page)).toEqual([]);
      await pressOften(button(page, 'Pin 1 down'), 2, hand);
      expect(await button(page, 'Pin 1 down').getAttribute('aria-pressed')).toBe('false');
    });

    test('dice counts every press of Undo', async () => {
      const page = await open('fullhouse-dice', visit);
      await skipRounds(page, 5);
      await pressOften(button(page, 'Undo'), 4, hand);
      expect((await figures(page)).Round).toBe('2 of 13');
    });
  });

  test('a pin that is down is as wide as it was, and its neighbour takes the next tap', async () => {
    const page = await open('bowling');
    const { x, y, width, height } = await button(page, 'Pin 8 down').boundingBox();
    const down = () => page.locator('.pin[aria-pressed="true"]').allTextContents();
    for (const _ of [1, 2, 3]) await page.mouse.click(x + width - 2, y + height / 2);
    await page.mouse.click(x + width + 10, y + height / 2);
    expect(await down()).toEqual(['Pin 8 down', 'Pin 9 down']);
  });

  test('typed balls count while a select has the focus, and 9, 1, 0 is a spare and a miss', async () => {
    const page = await open('bowling');
    await page.getByLabel('Theme').focus();
    await page.keyboard.type('x72');
    await page.getByLabel('Variant').focus();
    await page.keyboard.type('F5910');
    expect(await marks(page)).toEqual(['X', '7', '2', 'F', '5', '9', '/', '-']);
    expect(await page.getByLabel('Variant').inputValue()).toBe('ten-pin');
  });

  test('a held key is one ball, and so is a double click on the pin deck', async () => {
    const page = await open('bowling');
    await addBowlers(page, 1);
    await button(page, 'All down').click();
    await doubleTap(button(page, 'Enter 10'), 'mouse');
    await hold(page, 'X');
    await button(page, '10 strike').focus();
    await hold(page, 'Enter');
    expect(await marks(page)).toEqual(['X', 'X', 'X']);
  });

  describe.each(['finger', 'mouse'] as const)('a double press by %s at 360 px', (by) => {
    const visit = { width: 360, hasTouch: true };
    const isOver = (page: Page, selector: string, [x, y]: number[]) =>
      page.evaluate(
        ([selector, x, y]) => !!document.elementFromPoint(x, y).closest(selector),
        [selector, x, y],
      );
    const LIVE_KEY = '.keypad button:not([aria-disabled])';

    /** Slides the page, so that the strike key is beneath this place of a dialog. */
    async function putKeyAt(page: Page, [x, y]: number[]) {
      await page.locator('.lane .keypad [data-mark="X"]').evaluate(
        (key, [x, y]) => {
          const { left, top } = key.getBoundingClientRect();
          key.parentElement.style.translate = `${x - left - 20}px ${y - top - 20}px`;
        },
        [x, y],
      );
    }

    test.each(['Save', 'Cancel'])('on %s bowls no ball beneath the dialog', async (name) => {
      const page = await open('bowling', visit);
      await button(page, 'Edit Bowler 1').tap();
      const point = await middleOf(button(page, name));
      await putKeyAt(page, point);
      await doubleTap(button(page, name), by);
      await dialogGone(page);
      expect(await isOver(page, LIVE_KEY, point)).toBe(true);
      expect(await marks(page)).toEqual([]);
    });

    test('on a frame presses no key in its dialog', async () => {
      const page = await open('bowling', visit);
      await addBowlers(page, 1);
      await page.keyboard.type('7272');
      const frame = button(page, /^Correct frame 1/).last();
      const point = await middleOf(frame);
      await doubleTap(frame, by);
      expect(await isOver(page, `dialog ${LIVE_KEY}`, point)).toBe(true);
      expect(await page.locator('dialog .prompt').textContent()).toBe('Enter ball 1');
    });

    test('on a key is two balls', async () => {
      const page = await open('bowling', visit);
      await doubleTap(button(page, '10 strike'), by);
      await sees(page, 'frame 3, ball 1');
    });
  });

  describe.each(WIDTHS)('at %i px', (width) => {
    const visit = { width, hasTouch: true };

    test('a double tap, a double click or a held Enter on Skip skips one round', async () => {
      const page = await open('fullhouse-dice', visit);
      await doubleTap(button(page, 'Skip both'));
      expect((await figures(page)).Round).toBe('2 of 13');
      await doubleTap(button(page, 'Skip both'), 'mouse');
      expect((await figures(page)).Round).toBe('3 of 13');
      await hold(page, 'Enter');
      expect((await figures(page)).Round).toBe('4 of 13');

      await skipRounds(page, 10);
      await page.keyboard.press('Enter');
      await sees(page, 'Final score: 0');
      await button(page, 'Play again').click();
      await page.locator('.die').first().tap();
      await sees(page, 'Choose a cell for the');
    });

    test.each(['finger', 'mouse'] as const)('Start over, pressed twice by %s, deals once', async (by) => {
      const page = await open('fullhouse-dice', visit);
      await skipRounds(page, 1);
      await doubleTap(button(page, 'Start over'), by);
      await button(page, 'Undo').click();
      expect((await figures(page)).Round).toBe('2 of 13');
    });

    test("a double tap on Fight leaves the round's sentence, and the result", async () => {
      const page = await open('rpsls', { ...visit, prepare: rockOnly });
      for (const left of [4, 3, 2, 1, 0]) {
        await button(page, 'Paper').click();
        await doubleTap(button(page, 'Fight'), left % 4 ? 'mouse' : 'finger');
        expect(await page.locator('.verdict').textContent()).toMatch(left ? /Your point\.$/ : /You win/);
      }
      const result = await page.getByRole('dialog', { name: 'You win, 5–0' }).boundingBox();
      expect(result.y + result.height).toBeLessThan((await page.locator('.fight').boundingBox()).y);
      await button(page, 'New match').click();
      await button(page, 'Paper').tap();
      await sees(page, 'Paper it is.');
      await page.reload();
      await button(page, 'Undo').click();
      await sees(page, 'You win, 5–0');
    });
  });
});
