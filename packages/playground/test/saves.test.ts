import { restore } from '@games/rpsls';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import second from './released-saves-1.0.json';
import third from './released-saves-2.0.json';
import midgame from './released-saves-2.0-midgame.json';
import released from './released-saves-first.json';
import { evening, marks, names, runningTotals } from './sheet';
import { audit, button, describeInBrowser, figures, secondTab, sees, withStorage } from './visit';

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
    ['from a newer library', (text: string) => text.replace(/bowling\/\d/g, 'bowling/99'), 'newer release'],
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
    const other = await secondTab(page);
    await button(page, '7').click();
    await button(other, '3 spare').click();
    await sees(page, 'frame 2, ball 1');
    expect(await page.locator('.bowler-total b').textContent()).toBe('10');
  });

  test('a damaged step is dropped by Undo, and the game stays', async () => {
    const page = await open('bowling');
    await page.keyboard.type('X');
    await page.evaluate((key) => {
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), past: [{ game: 7 }] });
    }, KEY);
    await page.reload();
    await page.keyboard.press('Backspace');
    await sees(page, 'frame 2, ball 1');
    await page.keyboard.press('Backspace');
    await sees(page, 'frame 1, ball 1');
  });
});

// The first release stored these, and what is expected of them is what it showed.
describeInBrowser("the first release's saves", (open) => {
  async function reopen(route: string) {
    const page = await open(route, { prepare: withStorage(released) });
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await page.getByLabel('Theme').inputValue()).toBe('arcade');
    return page;
  }

  test('bowling', async () => {
    const page = await reopen('bowling');
    await sees(page, 'Ann: frame 3, ball 2');
    expect(await page.getByLabel('Variant').inputValue()).toBe('no-tap');
    expect(await names(page)).toEqual(['Ann', 'Zoë', 'Ann']);
    expect(await runningTotals(page)).toEqual([20, 38, 47, 8, 27, 36, 5]);
    expect(await page.locator('.split').count()).toBe(2);
    await button(page, 'Undo').click();
    await sees(page, 'Ann: frame 3, ball 1');
    await button(page, 'Edit Ann').last().click();
    expect(await page.getByLabel('Notation').inputValue()).toBe('F5 X');
  });

  test('Pick15', async () => {
    const page = await reopen('pick15');
    await sees(page, 'blue played 1 in row 2, column 2. Red to move');
    expect(await figures(page)).toEqual({ Red: '1 100%', Draws: '0', Blue: '0 0%' });
    expect(await page.getByLabel('Variant').inputValue()).toBe('numerical');
    expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(2);
    await button(page, 'Robot: smart').waitFor();
    await button(page, /^Row 1, column 1/).click();
    await page.locator('.board [data-player="blue"]').nth(1).waitFor();
  });

  test('Full House Dice', async () => {
    const page = await reopen('fullhouse-dice');
    const grid = async () =>
      (await page.locator('.square').allTextContents()).map((face) => face || '.').join('');
    await sees(page, 'You rolled 3 and 6.');
    await sees(page, 'the dice of 2027-01-01');
    expect(await grid()).toBe('............3.....4......');
    expect(await page.getByLabel('Hints').isChecked()).toBe(true);
    await page.getByRole('combobox', { name: 'Game' }).selectOption('casual');
    await sees(page, 'Choose a cell for the 3.');
    expect(await grid()).toBe('545...6..................');
    expect(await figures(page)).toEqual({ Round: '3 of 13', Total: '1' });
  });

  test('RPSLS', async () => {
    const page = await reopen('rpsls');
    await sees(page, 'Both chose paper. No point.');
    expect(await figures(page)).toEqual({ You: '0', 'Rounds left': '3', Robot: '1' });
    await button(page, 'Rock').click();
    const [before, after] = [
      released['games/rpsls/1'],
      await page.evaluate(() => localStorage['games/rpsls/1']),
    ];
    const { earlier, level } = JSON.parse(before).state;
    expect(JSON.parse(after).state).toMatchObject({ earlier: earlier.map(restore), level });
  });
});

// Release 1.0 stored these. It found Pick15's first slot cut short, and RPSLS's in a format that it did not know.
describeInBrowser("release 1.0's saves", (open) => {
  async function reopen(route: string) {
    const page = await open(route, { prepare: withStorage(second) });
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(await page.getByLabel('Theme').inputValue()).toBe('dark');
    return page;
  }

  async function undo(page: Page, times = 1) {
    for (const _ of Array(times)) await button(page, 'Undo').click();
    await page.reload();
  }

  test('bowling, whose finished game joins the season once', async () => {
    const page = await reopen('bowling');
    await page.reload();
    await sees(page, 'Bowler 2 wins with 146');
    await sees(page, '110 with handicap');
    await sees(page, 'Left 10: made 1 of 1');
    expect(await page.locator('.evening tbody td').allTextContents()).toEqual([
      '90',
      '90',
      '110',
      '146',
      '146',
      '146',
    ]);
    await undo(page, 4);
    expect(await marks(page)).toHaveLength(20);
    await undo(page);
    expect(await names(page)).toEqual(['Bowler 1', 'Bowler 2']);
    expect(await marks(page)).toEqual([]);
  });

  test('Pick15, from its second slot', async () => {
    const page = await reopen('pick15');
    await sees(page, 'blue played 2 in row 1, column 1. Red to move');
    expect(await figures(page)).toMatchObject({ Red: '1 100%' });
    await undo(page, 3);
    await sees(page, 'Red wins: 6 + 5 + 4 = 15');
    expect(await page.evaluate(() => localStorage['games/pick15/1'])).toBe(second['games/pick15/1']);
  });

  test('Full House Dice', async () => {
    const page = await reopen('fullhouse-dice');
    await sees(page, 'You rolled 1 and 5.');
    await undo(page);
    await sees(page, 'You rolled 3 and 6.');
    expect(await page.locator('.square.piece').allTextContents()).toEqual(['4', '3']);
    await undo(page, 3);
    expect(await page.getByRole('combobox', { name: 'Game' }).inputValue()).toBe('casual');
    expect(await figures(page)).toMatchObject({ Round: '2 of 13' });
  });

  test('RPSLS, from its second slot and then from the first, which can now be read', async () => {
    const page = await reopen('rpsls');
    await sees(page, 'Lizard it is.');
    expect(await figures(page)).toEqual({ You: '0', 'Rounds left': '3', Robot: '1' });
    await undo(page, 2);
    await sees(page, 'Rock it is.');
    await undo(page);
    await sees(page, 'Spock vaporizes rock. Your point.');
  });
});

// Release 2.0 stored these on the evening of 14 January.
describeInBrowser("release 2.0's saves", (open) => {
  async function reopen(route: string, day = 14, saves: Record<string, string> = third) {
    const page = await open(route, {
      timezoneId: 'America/Los_Angeles',
      async prepare(context) {
        await context.clock.setFixedTime(`2027-01-${day}T22:00:00-08:00`);
        await withStorage(saves)(context);
      },
    });
    expect(await page.getByRole('alert').count()).toBe(0);
    return page;
  }

  const undo = (page: Page) => button(page, 'Undo').click();

  test('bowling a week later has every game once, with its leaves and its tick, and a fresh sheet', async () => {
    const page = await reopen('bowling', 21);
    await page.reload();
    expect(await page.getByLabel('Theme').inputValue()).toBe('light');
    expect([await names(page), await marks(page)]).toEqual([['Ann', 'Cy'], []]);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await sees(page, '10 with handicap');
    await sees(page, 'The evening of 2027-01-14');
    await sees(page, 'Left 10: made 1 of 1');
    expect(await evening(page)).toEqual(['Ann 99 99 99', 'Cy 299 299 309']);
    await page.getByLabel('Evening').selectOption('2027-01-07');
    expect(await evening(page)).toEqual(['Ann 90 90 90', 'Cy (70) 0 0']);
    await page.getByLabel('Games of').selectOption('duckpin');
    expect(await evening(page)).toEqual(['Ann 30 30 30', 'Cy 60 60 70']);
  });

  test('bowling on the same evening can take back the last ball', async () => {
    const page = await reopen('bowling');
    await sees(page, 'Cy wins with 309');
    await undo(page);
    await page.keyboard.type('X');
    await button(page, 'New game').click();
    await page.reload();
    expect(await evening(page)).toEqual(['Ann 99 99 99', 'Cy 300 300 310']);
  });

  test('a game under way goes on, and its Undo steps stop at the filed game before it', async () => {
    const page = await reopen('bowling', 14, midgame);
    await sees(page, 'Cy: frame 2, ball 2');
    expect(await evening(page)).toEqual(['Ann 99 60 159 159', 'Cy 299 (24) 299 309']);
    for (const _ of ['7', 'X', "Ann's game"]) await undo(page);
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    expect(await evening(page)).toEqual(['Ann 99 99 99', 'Cy 299 299 309']);
  });

  test('a game that was left under way is filed under its own evening', async () => {
    const page = await reopen('bowling', 21, midgame);
    await sees(page, 'Ann: frame 1, ball 1');
    expect(await evening(page)).toEqual(['Ann 99 60 159 159', 'Cy 299 (24) 299 309']);
  });

  test('Pick15', async () => {
    const page = await reopen('pick15');
    await sees(page, 'blue played 8 in row 2, column 3. Red to move');
    await sees(page, '60% of its moves are random');
    expect(await figures(page)).toMatchObject({ Red: '1 100%' });
    for (const _ of ['the move', 'the variant']) await undo(page);
    await sees(page, 'Red wins: 6 + 5 + 4 = 15');
  });

  test('Full House Dice, with its daily record', async () => {
    const page = await reopen('fullhouse-dice');
    await sees(page, "Today's dice. Unaided: 0");
    await sees(page, 'You rolled 3 and 1.');
    expect(await page.getByLabel('Hints').isChecked()).toBe(true);
    for (const _ of ['the skip', 'Play again']) await undo(page);
    await sees(page, 'Final score: 0 (unaided)');
    await undo(page);
    await button(page, 'Skip both').click();
    await sees(page, 'Final score: 0 (dice seen before, with hints)');
  });

  test('RPSLS', async () => {
    const page = await reopen('rpsls');
    await sees(page, 'Spock vaporizes rock. Your point.');
    await sees(page, 'Fought again after Undo: round 1');
    await undo(page);
    await sees(page, 'Spock it is.');
  });
});
