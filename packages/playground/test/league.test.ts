import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workbook } from '../../bowling-files/src/files.model';
import { audit, button, describeInBrowser, sees, WIDTHS } from './visit';

const NIGHT = 'Week,Team,Lane,Bowler,Game 1,Game 2\n1,Owls,3,Ann,150,160\n1,Pins,4,Bo,140,165';

const openFile = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

/** Waits until a table begins with these rows, of which only the first cells are compared. */
function shows(page, label, ...expected) {
  const rows = () =>
    page
      .getByRole('region', { name: label, exact: true })
      .locator('tbody tr')
      .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')));
  return expect
    .poll(
      async () => (await rows()).slice(0, expected.length).map((row, i) => row.slice(0, expected[i].length)),
      { timeout: 60_000 },
    )
    .toEqual(expected);
}

describeInBrowser('the league', (open) => {
  test.each(WIDTHS)(
    'the sample has standings, charts and recaps, under rules that are kept, at %i px',
    async (width) => {
      const page = await open('league', { width });
      await button(page, 'Try a sample league').click();
      await shows(page, 'Standings', 'Hawks 1 26 16', 'Pins 2 22 20');
      await shows(page, 'Bowlers', 'Gus Hawks 18 3526 195 13');
      await shows(page, 'Recap of Owls', 'Ann 165 40 186 142 143 471');
      await page.getByLabel('Night').selectOption({ label: '2026-09-24' });
      await sees(page, /^a\d{3}$/);
      await page.getByLabel('Chart of').selectOption({ label: 'Lea' });
      await page
        .getByRole('img', { name: /^Lea's scores: (\d+, ){6}136, 141, 135$/ })
        .locator('canvas')
        .waitFor();
      await page.getByText('Handicap and points').click();
      await page.getByText('Which column is which').click();
      await audit(page);

      await page.getByLabel('Handicap percent').fill('0,9');
      await sees(page, 'Mend “Handicap and points”');
      await page.getByLabel('Handicap percent').fill('100%');
      await page.getByLabel('Points for a game').fill('0');
      await shows(page, 'Bowlers', 'Gus Hawks 18 3526 195 15');
      await page.reload();
      await shows(page, 'Bowlers', 'Gus Hawks 18 3526 195 15');
      const won = await page
        .getByRole('region', { name: 'Standings' })
        .locator('td:nth-child(3)')
        .allTextContents();
      // Only the series of twelve matches are left to win.
      expect(won.reduce((sum, points) => sum + Number(points), 0)).toBe(12);
    },
  );

  test.each(WIDTHS)(
    'a file is opened, dropped or pasted, and Undo brings back the one before at %i px',
    async (width) => {
      const page = await open('league', { width });
      const rows = NIGHT.split('\n').map((row, i) =>
        row.split(',').with(0, i ? new Date('2027-01-07') : 'Date'),
      );
      await openFile(page, 'owls.xlsx', workbook({ Scores: rows }));
      await shows(page, 'Standings', 'Owls 1 2 1');
      await page.reload();
      await sees(page, 'owls.xlsx, after 2027-01-07');

      const dataTransfer = await page.evaluateHandle(
        (text) => {
          const data = new DataTransfer();
          data.items.add(new File([text], 'dropped.csv'));
          return data;
        },
        NIGHT.replace('Owls', 'Hawks'),
      );
      await page.dispatchEvent('h1', 'drop', { dataTransfer });
      await shows(page, 'Standings', 'Hawks 1 2 1');

      await button(page, 'Paste cells').click();
      await page.getByLabel('Cells from a spreadsheet').fill('Name\tG1\tG2\n<b>Cy</b>\t150\t161');
      await button(page, 'Read them').click();
      await shows(page, 'Bowlers', '<b>Cy</b> 2 0 155');
      expect(await page.getByRole('heading', { name: 'Standings' }).count()).toBe(0);
      await page.reload();
      await button(page, 'Undo').click();
      await shows(page, 'Standings', 'Hawks 1 2 1');

      await openFile(page, 'broken.xlsx', workbook({ Scores: rows }).slice(0, 200));
      await sees(page, 'broken.xlsx: This is not a workbook');
      await shows(page, 'Standings', 'Hawks 1 2 1');
    },
  );

  test.each(WIDTHS)('columns are named, and a problem stands beside its line, at %i px', async (width) => {
    const page = await open('league', { width });
    await openFile(page, 'liga.csv', Buffer.from('Wer;Runde A;Runde B\nZoë;150;160\nBo;99;1500', 'latin1'));
    await sees(page, 'liga.csv: Line 1: No column holds');
    await page.getByRole('combobox', { name: 'Bowler' }).selectOption('Wer');
    for (const name of ['Runde A', 'Runde B']) await page.getByRole('checkbox', { name }).check();
    await shows(page, 'Bowlers', 'Zoë 2 0 155', 'Bo 1 0 99');
    expect(await page.locator('.problems li').textContent()).toMatch(
      /^Line 3 Bo;99;1500Runde B: .* not 1500/,
    );
    await audit(page);
  });

  test('teams that cannot be paired still give their bowlers', async () => {
    const page = await open('league');
    await openFile(page, 'teams.csv', 'Team,Name,Score\nOwls,Ann,150\nPins,Bo,140\nJays,Cy,130');
    await shows(page, 'Bowlers', 'Ann 1 0 150');
    await sees(page, 'It is not clear who met whom');
  });

  test('the standings are printed alone, and downloaded with names as text', async () => {
    const page = await open('league');
    await openFile(page, 'league.csv', NIGHT.replace('Owls', '=Owls'));
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download CSV').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /^Team,Place,.*\n'=Owls,1,2,1,.*\n\nBowler,.*\nAnn,'=Owls,2,310,/s,
    );
    await page.emulateMedia({ media: 'print' });
    const printed = await page
      .locator('h1, h2, button, a, summary, select')
      .filter({ visible: true })
      .allTextContents();
    expect(printed).toEqual(['league.csv, after Week 1', 'Standings', 'Bowlers']);
  });

  test('its code is fetched only by its page, and the decoders only for a file', async () => {
    const page = await open('');
    const scripts = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .filter(({ name }) => name.endsWith('.js'))
          .map(({ name }) => name)
          .join(),
      );
    await sees(page, 'Pull up a chair.');
    expect(await scripts()).not.toMatch(/page-|jschardet/);
    await page.getByRole('link', { name: 'League', exact: true }).click();
    await button(page, 'Try a sample league').click();
    await sees(page, 'Standings');
    expect([/page-/.test(await scripts()), /jschardet/.test(await scripts())]).toEqual([true, false]);
    await openFile(page, 'league.csv', NIGHT);
    await sees(page, 'league.csv, after');
    expect(await scripts()).toMatch(/jschardet/);
  });
});
