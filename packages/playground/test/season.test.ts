import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { addBowlers, dialogGone, editBowler, evening, marks, names } from './sheet';
import {
  audit,
  button,
  describeInBrowser,
  figures,
  fillStorage,
  secondTab,
  sees,
  type Visit,
  WIDTHS,
} from './visit';

const NINES = '9- '.repeat(10);

const atNineInTheEvening: Visit = {
  timezoneId: 'America/Los_Angeles',
  prepare: (context) => context.clock.setFixedTime('2027-01-07T21:00:00-08:00'),
};

async function paste(page: Page, name: string, notation: string) {
  await editBowler(page, name, 'Notation', notation);
  await dialogGone(page);
}

async function leaveTheTenPin(page: Page) {
  for (const name of ['All down', 'Pin 10 down', 'Enter 9']) await button(page, name).click();
}

async function openOnLeaguePage(page: Page) {
  const download = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  const buffer = readFileSync(await (await download).path());
  await page.getByRole('link', { name: 'League' }).click();
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles({ name: 'games.csv', mimeType: 'text/csv', buffer });
}

describeInBrowser('a season of bowling', (open) => {
  test.each(WIDTHS)('an evening of three games, and its CSV on the league page, at %i px', async (width) => {
    const page = await open('bowling', { width, ...atNineInTheEvening });
    await addBowlers(page, 1);
    await editBowler(page, 'Bowler 1', 'Name', 'Ann');
    await editBowler(page, 'Bowler 2', 'Name', '=Bo');
    await editBowler(page, '=Bo', 'Handicap', '10');
    await dialogGone(page);

    await leaveTheTenPin(page);
    await page.keyboard.type(`/${'72'.repeat(19)}`);
    await sees(page, '=Bo wins with 100 (90 + 10 handicap)');
    await button(page, 'New game').click();
    await page.reload();

    await leaveTheTenPin(page);
    await page.keyboard.type(`-${'X'.repeat(20)}`);
    await page.keyboard.type('XX');
    // No ball follows this leave.
    await leaveTheTenPin(page);
    await sees(page, '=Bo wins with 309');
    await button(page, 'New game').click();

    await page.clock.setFixedTime('2027-01-08T00:30:00-08:00');
    await paste(page, 'Ann', NINES);
    await paste(page, '=Bo', '8- '.repeat(10));
    await sees(page, 'Ann and =Bo (80 + 10 handicap) tie at 90');
    await page.getByRole('heading', { name: 'Tonight' }).waitFor();
    expect(await evening(page)).toEqual(['Ann 98 279 90 467 467', '=Bo 90 299 80 469 499']);

    const season = page.locator('.season');
    expect(await figures(season)).toMatchObject({ Average: '155', 'High game': '279', Games: '3' });
    expect(await season.locator('.leaves').textContent()).toBe('Left 10: made 1 of 2');
    await season.getByRole('img', { name: "Ann's scores: 98, 279, 90" }).locator('canvas').waitFor();
    await audit(page);
    await button(season, '=Bo').click();
    expect(await figures(season)).toMatchObject({ Average: '156' });
    expect(await season.locator('.leaves').count()).toBe(0);

    await openOnLeaguePage(page);
    await page.getByRole('row', { name: /^Ann .*\b155\b.*\b467\b/ }).waitFor();
    await page.getByRole('row', { name: /^=Bo .*\b156\b.*\b469\b/ }).waitFor();
  });

  test.each([
    ['current-frame', `X7/${'9-'.repeat(8)}`, 119],
    ['no-tap', `997/${'8-'.repeat(7)}`, 121],
    ['no-tap-8', `897/${'7-'.repeat(7)}`, 113],
    ['candlepin', `X7/${'333'.repeat(8)}`, 105],
    ['duckpin', '352'.repeat(10), 100],
    ['five-pin', `${'X'.repeat(11)}5`, 440],
  ])('the download of %s games opens on the league page as that', async (variant, balls, score) => {
    const page = await open('bowling');
    await page.getByLabel('Variant').selectOption(variant);
    await page.keyboard.type(balls);
    await sees(page, `Final score: ${score}`);
    await openOnLeaguePage(page);
    await page.getByRole('row', { name: new RegExp(`^Bowler 1 .*\\b${score}\\b`) }).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('a name that a sheet would misread stops the download, with the reason', async () => {
    const page = await open('bowling');
    await editBowler(page, 'Bowler 1', 'Name', 'Ann (blind)');
    await paste(page, 'Ann (blind)', NINES);
    await button(page, 'Download CSV').click();
    expect(await page.getByRole('alert').textContent()).toContain('"Ann (blind)" is no name');
  });

  test('the last ball can be taken back, and a game is filed once with two tabs open', async () => {
    const page = await open('bowling');
    const other = await secondTab(page);
    await paste(page, 'Bowler 1', NINES);
    await button(page, 'New game').click();
    await page.keyboard.type('X'.repeat(12));
    expect(await evening(page)).toEqual(['Bowler 1 90 300 390']);
    await page.reload();
    await page.keyboard.press('Backspace');
    await page.keyboard.type('9');
    await button(page, 'New game').click();
    await expect.poll(() => evening(other), { timeout: 60_000 }).toEqual(['Bowler 1 90 299 389']);
    await page.reload();
    expect(await evening(page)).toEqual(['Bowler 1 90 299 389']);
  });

  describe.each([
    ['the same evening', '2027-01-07T22:00:00-08:00'],
    ['a week later', '2027-01-14T19:00:00-08:00'],
  ])('on a phone %s, a finished game stays as it was after', (_, later) => {
    const tap = (page: Page, name: string) => button(page, name).tap({ force: true });
    async function edit(page: Page, field: string, text: string) {
      await tap(page, 'Edit Cy');
      await page.getByLabel(field, { exact: true }).fill(text);
      await tap(page, 'Save');
      await dialogGone(page);
    }

    test.each([
      ['a new name', (page) => edit(page, 'Name', 'Dee'), ['Ann', 'Dee'], 'best possible 300'],
      ['a handicap', (page) => edit(page, 'Handicap', '30'), ['Ann', 'Cy'], '30 with handicap'],
      ['pasted notation', (page) => edit(page, 'Notation', 'X 7/'), ['Ann', 'Cy'], 'best possible 280'],
      [
        'another bowler',
        (page) => tap(page, 'Add bowler'),
        ['Ann', 'Cy', 'Bowler 3'],
        'Ann: frame 1, ball 1',
      ],
    ])('%s, New game and too many presses of Undo', async (_, setUp, bowlers, shown) => {
      const page = await open('bowling', { width: 360, hasTouch: true, ...atNineInTheEvening });
      await addBowlers(page, 1);
      await editBowler(page, 'Bowler 1', 'Name', 'Ann');
      await editBowler(page, 'Bowler 2', 'Name', 'Cy');
      await dialogGone(page);
      await page.keyboard.type('9-8-'.repeat(10));
      await page.clock.setFixedTime(later);
      await page.reload();

      await setUp(page);
      await sees(page, shown);
      await tap(page, 'New game');
      expect(await names(page)).toEqual(bowlers);
      for (const _ of Array(5)) await tap(page, 'Undo');
      expect([await names(page), await marks(page)]).toEqual([['Ann', 'Cy'], []]);
      await page.reload();
      expect(await evening(page)).toEqual(['Ann 90 90', 'Cy 80 80']);
    });
  });

  test('a game goes on past five in the morning, and Undo brings back one that a later evening cleared', async () => {
    const page = await open('bowling', atNineInTheEvening);
    await page.clock.setFixedTime('2027-01-08T04:50:00-08:00');
    await page.keyboard.type('X');
    await page.clock.setFixedTime('2027-01-08T05:10:00-08:00');
    await page.reload();
    await sees(page, 'frame 2, ball 1');
    await page.clock.setFixedTime('2027-01-08T19:00:00-08:00');
    await sees(page, 'frame 1, ball 1');
    await button(page, 'Undo').click();
    await page.keyboard.type('X'.repeat(11));
    await page.getByRole('heading', { name: 'Tonight' }).waitFor();
  });

  test.each(WIDTHS)(
    'a filed game is opened, named, corrected, left out and removed at %i px',
    async (width) => {
      const page = await open('bowling', { width, ...atNineInTheEvening });
      await paste(page, 'Bowler 1', NINES);
      await editBowler(page, 'Bowler 1', 'Name', 'Ann');
      await paste(page, 'Ann', '8- '.repeat(10));
      await page.clock.setFixedTime('2027-01-14T21:00:00-08:00');
      await sees(page, 'Ann: frame 1, ball 1');
      await paste(page, 'Ann', 'X'.repeat(12));
      await button(page, 'New game').click();
      await page.keyboard.type('7');
      expect(await evening(page)).toEqual(['Ann 300 300']);
      await page.getByLabel('Evening').selectOption('2027-01-07');
      expect(await evening(page)).toEqual(['Bowler 1 90 – 90', 'Ann – 80 80']);

      await button(page, 'Open game 1').click();
      await editBowler(page, 'Bowler 1', 'Name', 'ann');
      await button(page, /^Correct frame 1:/).click();
      await page.keyboard.type('X\n');
      await dialogGone(page);
      expect(await evening(page)).toEqual(['Ann 100 80 180']);
      await page.getByRole('checkbox', { name: 'ann' }).uncheck();
      await editBowler(page, 'ann', 'Name', 'Ann');
      expect(await evening(page)).toEqual(['Ann (100) 80 80']);
      expect(await figures(page.locator('.season'))).toMatchObject({ Average: '190', Games: '2' });
      await audit(page);
      for (const _ of ['the name', 'the tick', 'the frame']) await button(page, 'Undo').click();
      expect(await evening(page)).toEqual(['Ann 90 80 170']);

      await button(page, 'Open game 2').click();
      await button(page, 'Remove game').click();
      await sees(page, "The season loses Ann's 80.");
      await audit(page);
      await button(page, 'Remove it').click();
      expect(await marks(page)).toEqual(['7']);
      await page.reload();
      await page.getByRole('img', { name: "Ann's scores: 90, 300" }).waitFor();
    },
  );

  test('a game is filed whole if one bowler has finished, and the others can finish it later', async () => {
    const page = await open('bowling');
    await addBowlers(page, 2);
    await paste(page, 'Bowler 1', NINES);
    await button(page, 'Edit Bowler 1').click();
    await button(page, 'Remove').click();
    await paste(page, 'Bowler 2', '8- '.repeat(9));
    await button(page, 'New game').click();
    expect(await evening(page)).toEqual(['Bowler 2 (72) 0', 'Bowler 3 (0) 0', 'Bowler 1 90 90']);
    await button(page, 'Open game 1').click();
    await button(page, 'Edit Bowler 3').click();
    await button(page, 'Remove').click();
    await dialogGone(page);
    await page.keyboard.type('8-');
    await button(page, 'Done').click();
    expect(await evening(page)).toEqual(['Bowler 2 80 80', 'Bowler 1 90 90']);
    expect(await names(page)).toEqual(['Bowler 2', 'Bowler 3']);
  });

  test('each variant has a season of its own', async () => {
    const page = await open('bowling');
    const season = page.locator('.season');
    await paste(page, 'Bowler 1', NINES);
    await page.getByLabel('Variant').selectOption('duckpin');
    await paste(page, 'Bowler 1', '111 '.repeat(10));
    expect(await figures(season)).toMatchObject({ Average: '30', Games: '1' });
    await page.getByLabel('Games of').selectOption('ten-pin');
    expect(await figures(season)).toMatchObject({ Average: '90', Games: '1' });
  });

  test('a game is filed though storage is full', async () => {
    const page = await open('bowling');
    await page.keyboard.type('X'.repeat(12));
    await fillStorage(page);
    await button(page, 'New game').click();
    await sees(page, 'frame 1, ball 1');
    await page.reload();
    expect([await evening(page), await marks(page)]).toEqual([['Bowler 1 300 300'], []]);
  });

  test('damage to the lane or to one filed game costs no other', async () => {
    const page = await open('bowling');
    for (const frame of ['7- ', '6- ', '9- ']) await paste(page, 'Bowler 1', frame.repeat(10));
    await page.evaluate(() => {
      for (const [key, sound] of [
        ['games/bowling/1', '9,0'],
        ['games/bowling-season/1', '7,0'],
      ])
        localStorage[key] = localStorage[key].replace(sound, '9,9');
    });
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toContain('is damaged');
    await paste(page, 'Bowler 1', '8- '.repeat(10));
    expect(await evening(page)).toEqual(['Bowler 1 60 80 140']);
  });
});
