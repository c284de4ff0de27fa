import {
  explainLine,
  legalMoves,
  newGame,
  play,
  scoreGrid,
  seededRandom,
  seededRoll,
  status,
} from '@games/fullhouse-dice';
import { createBot } from '@games/fullhouse-dice/bots';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { skipRounds } from './dice';
import {
  audit,
  button,
  describeInBrowser,
  figures,
  pressByKeyboard,
  sees,
  type Visit,
  WIDTHS,
  withStorage,
} from './visit';

const DAY = '2027-01-01';

// Late in the evening there, when it is already the next day in UTC.
const onTheDay: Visit = {
  timezoneId: 'America/Los_Angeles',
  prepare: (context) => context.clock.setFixedTime(`${DAY}T23:00:00-08:00`),
};

const die = (page: Page, index: number) => page.locator('.die').nth(index);
const square = (page: Page, row: number, column: number) => page.locator('.square').nth(row * 5 + column);
const rollOf = (day: string) => `You rolled ${seededRoll(day, 1).dice.join(' and ')}.`;

/** The expert's game on the day's dice. */
function expertGame() {
  const expert = createBot('expert', { random: seededRandom(DAY) });
  let game = newGame();
  for (let now = status(game); !now.over; now = status(game)) {
    game = play(game, now.phase === 'roll' ? seededRoll(DAY, now.round) : expert(game));
  }
  return status(game);
}

describeInBrowser('Full House Dice', (open) => {
  test.each(WIDTHS)('the daily game to its end, reloaded midway, at %i px', async (width) => {
    const page = await open('fullhouse-dice', { width, ...onTheDay });
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    const { moves, grid } = expertGame();
    for (const [i, move] of moves.entries()) {
      if (move.type === 'roll') await sees(page, `You rolled ${move.dice.join(' and ')}.`);
      if (move.type === 'pass') await button(page, /^Skip/).click();
      if (move.type === 'place') {
        await die(page, move.die).click();
        await square(page, move.row, move.column).click();
      }
      if (i === 19) {
        await page.reload();
        await audit(page);
      }
    }
    const { rows, columns, total } = scoreGrid(grid);
    await sees(page, `Final score: ${total} (unaided)`);
    await sees(page, `The expert scores ${total} on the same dice.`);
    expect((await page.locator('.line-score').allTextContents()).map(Number)).toEqual([...rows, ...columns]);
    await button(page, /^Row 1, \d points?:/).hover();
    const { combinations } = explainLine(grid[0]);
    await sees(page, `: ${combinations.map(({ name }) => name).join(' + ')}`);
    expect(await page.locator('[data-scores]').count()).toBe(
      combinations.flatMap(({ cells }) => cells).length,
    );
    await sees(page, 'None of your');
    await audit(page);
    await button(page, 'Play again').click();
    expect(await figures(page)).toEqual({ Round: '1 of 13', Total: '0' });
  });

  test("the day's unaided result is kept, and a game played again is labelled", async () => {
    const page = await open('fullhouse-dice', onTheDay);
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    // Within a round, Undo shows nothing new.
    await die(page, 0).click();
    await square(page, 0, 0).click();
    await button(page, 'Undo').click();
    await skipRounds(page, 13);
    await sees(page, 'Final score: 0 (unaided)');
    await button(page, 'Play again').click();
    await skipRounds(page, 13);
    await page.reload();
    await sees(page, 'Final score: 0 (dice seen before)');
    await sees(page, "Today's dice. Unaided: 0");
  });

  test('a look ahead with Undo, and a glance at a hint, are each in the result', async () => {
    const page = await open('fullhouse-dice', { width: 360, ...onTheDay });
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    await page.getByLabel('Hints').check();
    await sees(page, /^Hint:/);
    await page.getByLabel('Hints').uncheck();
    await skipRounds(page, 1);
    await button(page, 'Undo').click();
    await page.reload();
    await skipRounds(page, 13);
    await sees(page, 'Final score: 0 (with hints, dice seen before)');
    expect(await page.locator('.day').textContent()).toBe("Today's dice");
  });

  test("hints that were asked for another game do not cost the day's unaided try", async () => {
    const page = await open('fullhouse-dice', onTheDay);
    await page.getByLabel('Hints').check();
    await sees(page, /^Hint:/);
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    expect(await page.getByLabel('Hints').isChecked()).toBe(false);
    await page.getByLabel('Hints').check();
    await sees(page, /^Hint:/);
    await page.clock.setFixedTime('2027-01-02T12:00:00-08:00');
    await sees(page, 'the dice of 2027-01-02');
    await skipRounds(page, 13);
    await sees(page, 'Final score: 0 (unaided)');
  });

  test.each([
    ['a damaged record', "localStorage['games/daily-dice/1'] = '{'", 'is damaged'],
    [
      'blocked storage',
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })",
      'will not store',
    ],
  ])('with %s, no game is called unaided', async (_, script, notice) => {
    const page = await open('fullhouse-dice', onTheDay);
    await page.evaluate(() => localStorage.clear());
    await page.addInitScript(script);
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toContain(notice);
    await page.reload();
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    await skipRounds(page, 13);
    await sees(page, 'Final score: 0 (unverified)');
    expect(await page.locator('.day').textContent()).toBe("Today's dice");
  });

  test('a die is chosen, swapped and placed, and blocks its lines for one round', async () => {
    const page = await open('fullhouse-dice', { width: 360 });
    await square(page, 0, 0).click();
    await sees(page, 'Choose a die first.');
    await die(page, 0).click();
    await die(page, 1).click();
    await square(page, 2, 2).click();
    expect(await page.locator('.die').allTextContents()).toEqual([
      expect.stringMatching(/\d chosen/),
      expect.stringMatching(/\d used/),
    ]);
    expect(await button(page, /blocked/).count()).toBe(8);
    await square(page, 2, 0).click({ force: true });
    await sees(page, "Row 3, column 1 is in line with this round's other die.");
    await button(page, 'Skip this die').click();
    expect(await button(page, /blocked/).count()).toBe(0);
    expect(await figures(page)).toMatchObject({ Round: '2 of 13' });
  });

  test('the keyboard places dice, and a score gives its reason on focus or hover', async () => {
    const page = await open('fullhouse-dice');
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await pressByKeyboard(die(page, 0));
    await pressByKeyboard(square(page, 0, 0));
    await press('ArrowDown', 'ArrowRight', 'Enter', ...Array(9).fill('ArrowRight'));
    expect(await figures(page)).toMatchObject({ Round: '2 of 13' });
    expect(await page.locator('.reason').textContent()).toBe('Row 2, 0 points: no combination');
    await button(page, /^Column 3/).hover();
    await sees(page, 'Column 3, 0 points');
  });

  test('a die with no cell left is explained', async () => {
    // Always the first open cell, up to the first placement that ends its round alone.
    let game = play(newGame(), seededRoll(DAY, 1));
    for (;;) {
      const next = play(game, legalMoves(game)[0]);
      const { phase, round } = status(next);
      if (phase !== 'place' && !status(game).dice.some(({ used }) => used)) break;
      game = phase === 'roll' ? play(next, seededRoll(DAY, round)) : next;
    }
    const deal = { seed: DAY, game };
    const save = JSON.stringify({
      version: 1,
      state: { mode: 'casual', casual: deal, daily: deal, hints: false },
    });
    const page = await open('fullhouse-dice', { prepare: withStorage({ 'games/fullhouse-dice/1': save }) });
    await die(page, 0).click();
    expect(await page.locator('.remark').textContent()).toBe('');
    await button(page, /: empty/)
      .first()
      .click();
    await sees(page, `No cell was left for the ${status(game).dice[1].value}.`);
  });

  test('a hint names a move and marks its cell', async () => {
    const page = await open('fullhouse-dice', { width: 360 });
    await page.getByLabel('Hints').check();
    const hint = await page.getByText(/^Hint: the/).textContent();
    const [face, row, column] = (hint?.match(/\d/g) ?? []).map(Number);
    expect(await square(page, row - 1, column - 1).getAttribute('data-hint')).toBe(`${face}`);
    await audit(page);
  });

  test('the points table is in view with the grid on a phone', async () => {
    const page = await open('fullhouse-dice', { width: 360 });
    const box = await page.getByRole('region', { name: 'Points' }).boundingBox();
    expect(box.y + box.height).toBeLessThan(page.viewportSize().height);
  });

  test("a daily game in progress outlasts midnight; an untouched one moves to the new day's dice", async () => {
    const page = await open('fullhouse-dice', onTheDay);
    const reloadOn = async (day: string) => {
      await page.clock.setFixedTime(`${day}T12:00:00-08:00`);
      await page.reload();
    };
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    await reloadOn('2027-01-02');
    await sees(page, 'the dice of 2027-01-02');
    await button(page, 'Skip both').click();
    await reloadOn('2027-01-03');
    expect(await figures(page)).toMatchObject({ Round: '2 of 13' });
    const { y } = await page.getByText("Not today's: the dice of 2027-01-02").boundingBox();
    expect(y).toBeLessThan(200);
    await button(page, "Play today's dice").click();
    await sees(page, rollOf('2027-01-03'));
  });

  test('a page left open overnight moves on to the new dice', async () => {
    const page = await open('fullhouse-dice', onTheDay);
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    await page.clock.setFixedTime('2027-01-02T08:00:00-08:00');
    await sees(page, 'the dice of 2027-01-02');
    await sees(page, rollOf('2027-01-02'));
  });

  test('a result and its review outlast a reload after midnight', async () => {
    const page = await open('fullhouse-dice', { width: 360, ...onTheDay });
    await page.getByRole('combobox', { name: 'Game' }).selectOption('daily');
    await skipRounds(page, 13);
    await page.clock.setFixedTime('2027-01-02T00:01:00-08:00');
    await page.reload();
    await sees(page, 'Final score: 0');
    await page.getByRole('row', { name: /^1 Skip The \d in row \d, column \d ≈\d/ }).waitFor();
    await audit(page);
    await button(page, "Today's dice").click();
    await sees(page, rollOf('2027-01-02'));
  });

  test.each(WIDTHS)('the grid stays where it is whatever is said, at %i px', async (width) => {
    const page = await open('fullhouse-dice', { width });
    const top = () =>
      page.locator('.dice-grid').evaluate((grid) => grid.getBoundingClientRect().top + scrollY);
    const tops = [await top()];
    await page.getByLabel('Hints').check();
    await sees(page, /^Hint:/);
    tops.push(await top());
    await die(page, 0).click();
    await square(page, 0, 0).click();
    await square(page, 0, 1).click({ force: true });
    await sees(page, 'is in line with');
    tops.push(await top());
    await skipRounds(page, 13);
    await sees(page, 'Final score');
    expect(new Set([...tops, await top()]).size).toBe(1);
  });

  test('blocked cells keep their stripes in forced colours', async () => {
    const page = await open('fullhouse-dice', { forcedColors: 'active' });
    await die(page, 0).click();
    await square(page, 0, 0).click();
    expect(await square(page, 0, 1).evaluate((cell) => getComputedStyle(cell).backgroundImage)).toContain(
      'gradient',
    );
  });
});
