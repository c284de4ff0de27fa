import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { addBowlers, dialogGone, editBowler, marks, runningTotals } from './sheet';
import {
  audit,
  button,
  describeInBrowser,
  figures,
  inAnInstant,
  pressByKeyboard,
  sees,
  WIDTHS,
} from './visit';

const legalKeys = async (page: Page) =>
  (await page.locator('.keypad button:not([aria-disabled])').allTextContents()).map((text) => text.trim());

const remark = (page: Page) => page.locator('.remark').textContent();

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
    expect(await figures(page.locator('.statistics'))).toMatchObject({
      Strikes: '50% 6 of 12',
      'Strike run': '3',
      'Splits made': '100% 1 of 1',
    });
    await sees(page, 'Left 7-10: made 1 of 1');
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
    await page.keyboard.type('X34');
    await pressByKeyboard(button(page, /^Correct frame 1: strike/));
    await page.keyboard.type('9');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toContain('Frame 1, ball 2: this ball is missing');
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
    await addBowlers(page, 7);
    expect(await button(page, 'Add bowler').isDisabled()).toBe(true);
    await editBowler(page, 'Bowler 2', 'Name', name);
    await dialogGone(page);
    await page.keyboard.type('X');
    expect(await page.getByRole('status').textContent()).toBe(`${name}: frame 1, ball 1`);
    expect(await page.locator('main img').count()).toBe(0);
    await audit(page);
    await button(page, `Edit ${name}`).click();
    await button(page, 'Remove').click();
    await dialogGone(page);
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
    expect(await marks(page)).toEqual(['13', '/', 'H']);
    await audit(page);
  });

  test('10 is typed as ten pins, and a 1 alone is a ball once something else follows', async () => {
    const page = await open('bowling');
    await inAnInstant(page, () => page.keyboard.type('101-1578'));
    expect(await marks(page)).toEqual(['X', '1', '-', '1', '5', '7']);
    expect(await remark(page)).toContain('only 3 pins are standing, not 8');
    await page.keyboard.type('1');
    await sees(page, 'frame 5, ball 1');
    await inAnInstant(page, async () => {
      await page.keyboard.type('1');
      expect(await remark(page)).toBe('Typed 1…');
      await button(page, '2').click();
    });
    expect((await marks(page)).slice(6)).toEqual(['1', '1', '2']);
  });

  test('Enter saves a corrected frame whose last ball is a typed 1', async () => {
    const page = await open('bowling');
    await page.keyboard.type('3434');
    await button(page, /^Correct frame 1/).click();
    await inAnInstant(page, () => page.keyboard.type('81\n'));
    await dialogGone(page);
    expect(await runningTotals(page)).toEqual([9, 16]);
  });

  test('five-pin shows a typed 1 while it waits, and says why it refuses', async () => {
    const page = await open('bowling');
    await page.getByLabel('Variant').selectOption('five-pin');
    await page.keyboard.type('1');
    expect(await remark(page)).toBe('Typed 1…');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('317');
    expect(await remark(page)).toContain('not 17');
    await page.keyboard.type('F');
    expect(await remark(page)).toContain("goes in the bowler's notation");
    expect(await marks(page)).toEqual(['3']);
  });

  test.each([
    ['A strike', [19, 28]],
    ['One and a miss', [1, 10]],
  ])('a pasted 10 is asked about: %s', async (answer, totals) => {
    const page = await open('bowling', { width: 360 });
    await editBowler(page, 'Bowler 1', 'Notation', '10 81');
    expect(await page.getByRole('alert').textContent()).toContain('Say what 10 means');
    await audit(page);
    await page.getByLabel(answer).check();
    await button(page, 'Save').click();
    expect(await runningTotals(page)).toEqual(totals);
  });

  test('a latecomer waits for the frame under way, and then catches up', async () => {
    const page = await open('bowling');
    await page.keyboard.type('X7');
    await addBowlers(page, 1);
    await page.reload();
    await sees(page, 'Bowler 1: frame 2, ball 2');
    await page.keyboard.type('2');
    await sees(page, 'Bowler 2: frame 1, ball 1');
    expect(await runningTotals(page)).toEqual([19, 28]);
  });

  test.each([
    [360, 640],
    [1366, 657],
  ])(
    'at %i × %i, eight names and totals, the keypad and whoever is up are in view',
    async (width, height) => {
      const page = await open('bowling', { viewport: { width, height } });
      await addBowlers(page, 7);
      const inView = (selector: string) =>
        page.locator(selector).evaluateAll((all) =>
          all
            .filter((each) => {
              const { left, top, width, height } = each.getBoundingClientRect();
              return [top + 2, top + height - 2].every((y) =>
                each.contains(document.elementFromPoint(left + width / 2, y)),
              );
            })
            .map((each) => each.textContent),
        );
      const lines = width < 400 ? '.totals button' : '.bowler';
      await page.keyboard.type('XXXXXXX');
      expect(await inView(lines)).toHaveLength(8);
      expect(await inView('.keypad, .bowler[aria-current]')).toHaveLength(2);
      await page.keyboard.type(`${'X'.repeat(88)}9`);
      expect(await inView(lines)).toEqual(
        [300, 300, 300, 300, 300, 300, 300, 299].map((total, seat) =>
          expect.stringMatching(`Bowler ${seat + 1}.*${total}`),
        ),
      );
      expect(await inView('.prompt')).toEqual([
        expect.stringMatching(/^Bowler 1, Bowler 2, .* and Bowler 7 tie at 300$/),
      ]);
    },
  );

  test('one ball is changed from the sheet, and neither that nor the notation loses a leave', async () => {
    const page = await open('bowling', { width: 360 });
    for (const name of ['All down', 'Pin 10 down', 'Enter 9', '0 miss']) await button(page, name).click();
    await page.keyboard.type('7263');
    await button(page, /^Correct frame 1/).click();
    await button(page, 'Ball 2: miss').click();
    await button(page.getByRole('dialog'), '1 spare').click();
    await button(page, 'Save').click();
    await dialogGone(page);
    await button(page, /^Correct frame 2/).press('Enter');
    await page.keyboard.type('8');
    await sees(page, 'Was 7, 2. Now 8, spare.');
    await button(page, 'Ball 1: 8').click();
    await page.keyboard.type('5');
    await button(page, 'Save').click();
    expect(await marks(page)).toEqual(['9', '/', '5', '2', '6', '3']);
    await editBowler(page, 'Bowler 1', 'Notation', `9/ 52 ${'81 '.repeat(8)}`);
    await sees(page, 'Left 10: made 1 of 1');
  });

  test('Save enters the pins that were tapped, and a retyped second ball keeps the leave before it', async () => {
    const page = await open('bowling', { width: 360 });
    await page.keyboard.type('72');
    await button(page, /^Correct frame 1/).click();
    for (const name of ['All down', 'Pin 7 down', 'Pin 10 down', 'Save'])
      await button(page.getByRole('dialog'), name).click();
    await dialogGone(page);
    expect(await marks(page)).toEqual(['8', '/']);
    await editBowler(page, 'Bowler 1', 'Notation', `S8- ${'81 '.repeat(9)}`);
    await sees(page, 'Left 7-10: made 0 of 1');
  });

  test('keys on Variant leave the game until a choice is made in the open list', async () => {
    const page = await open('bowling');
    await page.keyboard.type('72');
    await page.getByLabel('Variant').focus();
    for (const key of ['d', 'End', 'Escape', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
    expect(await marks(page)).toEqual(['7', '2']);
    await page.keyboard.press('Enter');
    await sees(page, 'Current-frame.');
    expect(await marks(page)).toEqual([]);
  });

  test.each([
    ['9/', '9- 9/', 'Bowler 1 needs 10 more to be sure of a tie'],
    ['9/', '9/ 9/', 'Bowler 1 needs 10 more to draw level'],
  ])('a last frame of %s can still tie with a finish of %s', async (own, rival, outlook) => {
    const page = await open('bowling');
    await addBowlers(page, 1);
    await editBowler(page, 'Bowler 1', 'Notation', '9- '.repeat(9) + own);
    await editBowler(page, 'Bowler 2', 'Notation', '9- '.repeat(8) + rival);
    expect(await remark(page)).toContain(outlook);
  });

  test.each([
    ['Name', ' bowler 1', 'There is already a bowler named bowler 1'],
    ['Handicap', 'lots', 'The handicap must be a number of pins, not lots'],
    ['Handicap', '1.5', 'whole number'],
  ])('the %s "%s" is refused', async (field, text, reason) => {
    const page = await open('bowling');
    await addBowlers(page, 1);
    await editBowler(page, 'Bowler 2', field, text);
    expect(await page.getByRole('alert').textContent()).toContain(reason);
  });

  test('a handicap counts for what a bowler needs and for the winner, and stays for the next game', async () => {
    const page = await open('bowling', { width: 360 });
    await addBowlers(page, 1);
    await editBowler(page, 'Bowler 1', 'Handicap', '5');
    await page.keyboard.type('9-'.repeat(18));
    // Bowler 2 has 81, and can reach 111.
    expect(await remark(page)).toBe('Bowler 1 needs 26 more to be sure of the win, such as XX6');
    await page.keyboard.type('9-');
    expect(await remark(page)).toBe('Bowler 2 needs 15 more to win, such as 9/5');
    await audit(page);
    await page.keyboard.type('9');
    expect(await remark(page)).toBe('Bowler 2 needs 6 more to win, such as /5');
    await page.keyboard.type('/3');
    await sees(page, 'Bowler 1 wins with 95 (90 + 5 handicap)');
    await button(page, 'New game').click();
    await sees(page, '5 with handicap');
  });

  test.each([
    ['9- '.repeat(10), 'XXXXX', 'Bowler 2 cannot be caught.'],
    ['X'.repeat(12), 'X', 'Bowler 2 needs 290 more to tie'],
    ['X'.repeat(12), '9', 'Bowler 2 can no longer win.'],
    ['X'.repeat(9), '9/XXXXXXX', 'Bowler 2 needs 41 more to take the lead'],
  ])('against %s, the balls %s give: %s', async (rival, balls, outlook) => {
    const page = await open('bowling');
    await addBowlers(page, 1);
    await editBowler(page, 'Bowler 1', 'Notation', rival);
    await dialogGone(page);
    await page.keyboard.type(balls);
    expect(await remark(page)).toContain(outlook);
  });
});
