import { readLeague } from '@games/bowling-files';
import { expect, test } from 'vitest';
import {
  cell,
  downloaded,
  enter,
  inSlot,
  openFile,
  paste,
  printed,
  reload,
  saved,
  shows,
  startFrom,
  type,
  view,
} from './league';
import released from './released-leagues.json';
import { audit, button, describeInBrowser, secondTab, sees, WIDTHS, withStorage } from './visit';

const TITLES = 'Week,Team,Opponent,Bowler,Game 1,Game 2';
const week = (number, ann, bo) => `${number},Owls,Pins,Ann,${ann}\n${number},Pins,Owls,Bo,${bo}`;
const SEASON = `${TITLES}\n${week(1, '150,160', '140,165')}\n${week(2, '170,170', '150,150')}`;

const ROSTERS = {
  Owls: ['Ann 150', 'Bo 160'],
  Pins: ['Cy 170', 'Di 140'],
  Hawks: ['Ed 180', 'Flo 150'],
  Jays: ['Gus 160', 'Hal 160'],
  Larks: ['Ivy 140', 'Jo 130'],
};

describeInBrowser('the league', (open) => {
  test.each(WIDTHS)('five teams are kept for four weeks with no file, at %i px', async (width) => {
    const page = await open('league', { width });
    await button(page, 'Start a league').click();
    await cell(page, 'Bowlers in a line-up').selectOption({ label: '2' });
    await cell(page, 'Games in a match').selectOption({ label: '2' });
    await cell(page, 'Add a team').focus();
    await type(page, ...Object.keys(ROSTERS));
    for (const [team, bowlers] of Object.entries(ROSTERS)) {
      await cell(page, `Add a bowler to ${team}`).focus();
      await type(page, ...bowlers);
    }
    await enter(page, 'Add a substitute', 'Sam 120');
    await audit(page);

    // Each handicap is 200 less the entering average, which holds for all eight games.
    await view(page, 'Rules');
    await enter(page, 'Handicap basis', '200');
    await enter(page, 'Handicap percent', '100%');
    await enter(page, 'Games that an entering average holds for', '9');
    await enter(page, 'Score of a vacancy', '10%');
    await sees(page, 'This cannot be a percentage');
    await audit(page);
    await button(page, 'Undo').click();

    await view(page, 'Scores');
    await button(page, 'Add a week').click();
    expect(await cell(page, 'Di, handicap').getAttribute('placeholder')).toBe('60');
    // Pins 410 400, Larks 400 410: 1.5 each.
    await type(page, 180, 160, 140, 150, 150, 130, 120, 150);
    // Hawks 410 410, Jays 390 420: 2 to 1.
    await type(page, 190, 200, 150, 140, 150, 170, 160, 170);
    // Owls need 290 on their bye, and bowl 310 280: 2.
    await type(page, 150, 130, 160, 150);

    await button(page, 'Add a week').click();
    // Ed's absence counts 170. Hawks 400 390, Owls 410 380: 1.5 each.
    await button(page, 'Absent').click();
    await type(page, 160, 150, 160, 140, 160, 150);
    // Jays 400 400, Larks 390 390: 3 to 0. Pins need 290, and bowl 310 310: 3.
    await type(page, 170, 170, 150, 150, 140, 140, 120, 120, 170, 170, 140, 140);

    await button(page, 'Add a week').click();
    // Sam bowls Hal's second game, with 80. Jays 400 420, Pins 405 405: 2 to 1.
    await type(page, 160, 160, 160, 's', 'Sam', 140, 175, 175, 140, 140);
    // Larks 420 420, Owls 400 400: 3 to 0. Hawks need 310, and bowl 300 300: none.
    await type(page, 150, 150, 140, 140, 150, 150, 160, 160, 160, 160, 140, 140);

    await button(page, 'Add a week').click();
    await page.getByLabel('Forfeit').first().check();
    await cell(page, 'Ed, game 1').focus();
    // Larks forfeit. Hawks need 310, and bowl 330 300: 2.
    await type(page, 180, 180, 150, 120);
    // Owls 430 430, Pins 400 400: 3 to 0. Jays need 300, and bowl 320 320: 3.
    await type(page, 170, 170, 170, 170, 170, 170, 140, 140, 160, 160, 160, 1600);
    await sees(page, 'Type a whole number from 0 to 300.');
    // What has scrolled half under the marks would count as too small.
    await page.evaluate(() => scrollTo(0, 0));
    await audit(page);
    await view(page, 'Standings');
    expect(await printed(page)).toEqual([
      'My league, after Week 4',
      'Week 4, held open by a problem: Jays (bye).',
      'Standings',
      'Bowlers',
    ]);
    await button(page, 'Show me').click();
    await type(page, 160);

    await reload(page);
    await shows(
      page,
      'Standings',
      'Jays 1 9 3 0 75 2550 3230',
      'Owls 2 6.5 4.5 1 54 2500 3220',
      'Pins 3 5.5 6.5 0 46 2500 3220',
      'Hawks 3 5.5 2.5 4 46 2560 3120',
      'Larks 5 4.5 7.5 0 38 1650 2430',
    );
    await view(page, 'Blank sheets');
    await shows(page, 'Score sheet of Larks', 'Ivy 140 60', 'Jo 130 70');
    expect(await printed(page)).toEqual(['My league, score sheets for Week 5']);

    await view(page, 'Files');
    const rules = JSON.parse(await downloaded(page, 'Download the rules'));
    const { errors, standings } = readLeague(await downloaded(page, 'Download the season'), { rules });
    expect([errors, standings.teams.map(({ won }) => won)]).toEqual([[], [9, 6.5, 5.5, 5.5, 4.5]]);
  });

  test.each(WIDTHS)(
    'a file is opened, added to, corrected and restored elsewhere, at %i px',
    async (width) => {
      const page = await open('league', { width });
      await openFile(page, 'Tuesday.csv', SEASON);
      await shows(page, 'Preview', 'Owls 1 5 1');
      await button(page, 'Start a new league').click();
      await view(page, 'Rules');
      await enter(page, 'Points for a game', '2');
      await view(page, 'Recap');
      await cell(page, 'Night').selectOption({ label: 'Week 1' });

      // Ann's absence counts 152, from an average that only the league knows. Week 2 differs, and is kept.
      await button(page, 'Paste cells').click();
      await audit(page);
      const cells = `${TITLES}\n${week(2, '100,100', '150,150')}\n${week(3, 'a,151', '160,160').replace('Ann', 'ANN')}`;
      await page.getByLabel('Cells from a spreadsheet').fill(cells.replaceAll(',', '\t'));
      await button(page, 'Read them').click();
      await sees(page, 'Ann, game 1: 170 in the league, 100 in the file');
      await audit(page);
      await button(page, 'Take into this league').click();
      await shows(page, 'Recap of Owls', 'Ann 162 0 a152 151');
      await audit(page);
      await view(page, 'Standings');
      await shows(page, 'Standings', 'Owls 1 8 7', 'Pins 2 7 8');

      await view(page, 'Scores');
      await cell(page, 'Night').selectOption({ label: 'Week 1' });
      await enter(page, 'Bo, game 1', '151');
      await view(page, 'Files');
      const backup = await downloaded(page, 'Download a backup');

      const elsewhere = await open('league', { width });
      await openFile(elsewhere, 'cut short.json', backup.slice(0, -9));
      await sees(elsewhere, 'This backup is damaged');
      await openFile(elsewhere, 'backup.json', backup);
      await button(elsewhere, 'Restore it').waitFor();
      await audit(elsewhere);
      await button(elsewhere, 'Restore it').click();
      await shows(elsewhere, 'Standings', 'Pins 1 10 5', 'Owls 2 5 10');
      await view(elsewhere, 'Files');
      expect(await downloaded(elsewhere, 'Download a backup')).toBe(backup);
    },
  );

  test('a night is replaced when asked, a refused file changes nothing, and Undo outlasts a reload', async () => {
    const page = await open('league');
    await startFrom(page, SEASON);
    await paste(page, `${TITLES}\n${week(2, '100,100', '150,150')}`);
    await cell(page, 'Week 2, Owls v Pins').selectOption({ label: "Take the file's" });
    await button(page, 'Take into this league').click();
    await shows(page, 'Standings', 'Pins 1 4 2');

    await openFile(page, 'diary.txt', 'Dear diary, we went bowling.\nIt was fun.');
    await page.locator('dialog [role=alert]').waitFor();
    expect(await page.locator('dialog .actions button').allTextContents()).toEqual(['Cancel']);
    await reload(page);
    await button(page, 'Undo').click();
    await shows(page, 'Standings', 'Owls 1 5 1');
    await page.keyboard.press('Control+Shift+Z');
    await shows(page, 'Standings', 'Pins 1 4 2');
  });

  test('a corrected layout is remembered by its titles', async () => {
    const page = await open('league');
    const sheet = (number) => `${TITLES},Game 3\n${week(number, '150,160,10', '140,150,290')}`;
    await openFile(page, 'one.csv', sheet(1));
    await shows(page, 'Preview', 'Pins 1 2 2');
    await cell(page, 'Game 3').selectOption({ label: 'Ignored' });
    await button(page, 'Start a new league').click();

    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'another name.csv'));
      return data;
    }, sheet(2));
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
    await button(page, 'Take into this league').click();
    await shows(page, 'Standings', 'Owls 1 6 0');
  });

  test('a file with no teams gives its bowlers, with each problem beside its line', async () => {
    const page = await open('league', { width: 360 });
    await openFile(page, 'liga.csv', Buffer.from('Name;G1;G2\n<b>Zoë</b>;150;160\nBo;99;1500', 'latin1'));
    expect(await page.locator('.doubts li').textContent()).toMatch(/^Line 3 Bo;99;1500G2: .* not 1500/);
    await audit(page);
    await button(page, "Show the bowlers' figures").click();
    await reload(page);
    await sees(page, 'give it columns called Week, Team and Opponent');
    await shows(page, 'Bowlers', '<b>Zoë</b> 2 0 155', 'Bo 1 0 99');
    await sees(page, 'Some of the file could not be read');
  });

  test("where no title tells the games, the reader's suggestion is one press from taken", async () => {
    const page = await open('league');
    const sheet = (number) =>
      `Week,Team,Opponent,Bowler,Primera,Segunda\n${week(number, '150,160', '140,165')}`;
    await openFile(page, 'liga.csv', sheet(1));
    await sees(page, 'A suggestion is chosen below');
    expect(await cell(page, 'Segunda').locator(':checked').textContent()).toBe("A game's score");
    await button(page, 'Start a new league').click();
    await shows(page, 'Standings', 'Owls 1 2 1');
    await openFile(page, 'liga.csv', sheet(2));
    await shows(page, 'Preview', 'Owls 1 4 2');
    expect(await page.getByText('A suggestion is chosen below').count()).toBe(0);
  });

  test('a season that a sheet cannot hold says why', async () => {
    const page = await open('league');
    await startFrom(page, SEASON);
    await view(page, 'Teams');
    await enter(page, 'Name of team 1', 'Bye');
    await view(page, 'Files');
    await sees(page, /"Bye".*A backup holds everything/);
    expect(await button(page, 'Download the season').getAttribute('aria-disabled')).toBe('true');
  });

  test('two tabs agree, and a tab that missed a change does not write over it', async () => {
    const page = await open('league');
    await startFrom(page, SEASON);
    await saved(page);
    const other = await secondTab(page);
    await view(other, 'Teams');
    await enter(other, 'Name of team 1', '=Hawks');
    await shows(page, 'Standings', '=Hawks 1 5 1');
    expect(await downloaded(page, 'Download CSV')).toMatch(/^Team,.*\n'=Hawks,1,5,1,/);
    await button(page, 'Undo').click();
    await expect.poll(() => cell(other, 'Name of team 1').inputValue(), { timeout: 30_000 }).toBe('Owls');

    await other.evaluate(() => {
      BroadcastChannel.prototype.postMessage = () => {};
    });
    await enter(other, 'Name of team 1', 'Jays');
    await saved(other);
    await button(page, 'Undo').click();
    await sees(page, 'Another tab changed the league first');
    await shows(page, 'Standings', 'Jays 1 5 1');
  });

  test('what the first version stored opens whole, and its slot is left as it was', async () => {
    const { stored, shown } = released['a file and the one that it replaced'];
    const page = await open('league', { prepare: withStorage({ 'games/league/1': stored }) });
    await shows(page, 'Standings', ...shown[0].teams);
    await button(page, 'See how it was read').click();
    expect(await cell(page, '10 among frames').locator(':checked').textContent()).toBe('One pin and a miss');
    await cell(page, '10 among frames').selectOption({ label: 'A strike' });
    await sees(page, /Ann, game 2: .* in the file/);
    await button(page, 'Cancel').click();
    await view(page, 'Rules');
    const values = ['Score of a vacancy', 'Bowlers for a legal line-up'].map((label) =>
      cell(page, label).inputValue(),
    );
    expect(await Promise.all(values)).toEqual(['120', '0']);

    await view(page, 'Files');
    await button(page, 'Go back to last-year.xlsx').click();
    await reload(page);
    await shows(page, 'Standings', ...shown[1].teams);
    expect(await page.evaluate(() => localStorage['games/league/1'])).toBe(stored);
  });

  test('a stored file whose dates are in doubt asks about them', async () => {
    const page = await open('league', {
      prepare: withStorage({ 'games/league/2': released['dates in doubt'].stored, 'games/league/1': '{' }),
    });
    await button(page, 'See the file').click();
    await cell(page, 'Dates such as 1/2').selectOption({ label: 'Day first' });
    await button(page, 'Take into this league').click();
    await sees(page, 'doubt.csv, after 2027-03-01');
  });

  test('where storage is blocked the page says so, and works on', async () => {
    const block = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
    };
    const page = await open('league', { prepare: (context) => context.addInitScript(block) });
    await button(page, 'Try a sample league').click();
    await shows(page, 'Standings', 'Hawks 1 26 16');
    await sees(page, 'This browser will not store your league');
  });

  test('a league from a newer release is not written over', async () => {
    const page = await open('league');
    await button(page, 'Start a league').click();
    await saved(page);
    await inSlot(page, 1, { version: 4 });
    await page.reload();
    await sees(page, 'comes from a newer release');
    await button(page, 'Try a sample league').click();
    await reload(page);
    await shows(page, 'Standings', 'Hawks 1 26 16');
    expect(await inSlot(page, 1)).toEqual({ version: 4 });
  });

  test('its code is fetched only by its page, and the decoders only for a file', async () => {
    const page = await open('');
    const scripts = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    await sees(page, 'Pull up a chair.');
    expect(await scripts()).not.toMatch(/page-|bytes-/);
    await page.getByRole('link', { name: 'League', exact: true }).click();
    await button(page, 'Try a sample league').click();
    await cell(page, 'Chart of').selectOption({ label: 'Lea' });
    await page
      .getByRole('img', { name: /^Lea's scores: (\d+, ){6}136, 141, 135$/ })
      .locator('canvas')
      .waitFor();
    expect([/page-/.test(await scripts()), /bytes-/.test(await scripts())]).toEqual([true, false]);
    await openFile(page, 'league.csv', SEASON);
    await shows(page, 'Preview', 'Owls');
    expect(await scripts()).toMatch(/bytes-/);
  });
});
