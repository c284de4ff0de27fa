// A finished result stays as it was, through a secretary's ordinary tasks. The figures are worked by hand.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupOf } from '../src/league/kept/backup';
import { NEW_LEAGUE } from '../src/league/league';
import {
  cell,
  choose,
  enter,
  inSlot,
  openFile,
  paste,
  printed,
  reload,
  restore,
  saved,
  shows,
  startFrom,
  type,
  view,
} from './league';
import second from './released-leagues-2.0.json';
import { audit, button, describeInBrowser, doubleTap, sees, WIDTHS } from './visit';

const SAMPLE = readFileSync(new URL('../../bowling-files/sample/league.csv', import.meta.url), 'utf8');
const TEAMS = { Owls: 'Ann', Pins: 'Bo', Hawks: 'Cy', Jays: 'Ed' };
const TITLES = 'Date,Team,Opponent,Bowler,Game 1,Game 2';

function match(date, a, scores, b, others) {
  return `\n${date},${a},${b},${TEAMS[a]},${scores}\n${date},${b},${a},${TEAMS[b]},${others}`;
}

async function bowl(page, scores) {
  for (const [name, games] of Object.entries(scores)) {
    await cell(page, `${name}, game 1`).focus();
    await type(page, ...games);
  }
}

const LEVEL = [150, 150, 150];
const nights = (page) => cell(page, 'Night').locator('option').allTextContents();
const changes = async (page) => {
  await saved(page);
  return page.locator('.changed li').allTextContents();
};
const meetings = async (page) =>
  (
    await page.locator('section.match').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.slice(9)))
  ).sort();

describeInBrowser("the league's finished results", (open) => {
  /** Four teams of one, each with a handicap of 50. */
  async function fourTeams(visit) {
    const page = await open('league', visit);
    const teams = Object.keys(TEAMS).map((name) => ({ name }));
    const bowlers = Object.entries(TEAMS).map(([team, name]) => ({ name, team, enteringAverage: 150 }));
    const rules = { handicap: { basis: 200, percent: 100 } };
    await restore(page, backupOf({ ...NEW_LEAGUE, places: 1, rules, teams, bowlers }));
    return page;
  }

  /** Every match is 2–2, but week 2's Hawks v Owls is blank and the Owls win week 3 by 3–1. */
  async function threeWeeks(visit) {
    const page = await fourTeams(visit);
    for (const scores of [
      { Ann: LEVEL, Bo: LEVEL, Cy: LEVEL, Ed: LEVEL },
      { Bo: LEVEL, Ed: LEVEL },
      { Ann: [160, 160, 140], Bo: LEVEL, Cy: LEVEL, Ed: LEVEL },
    ]) {
      await button(page, 'Add a week').click();
      await bowl(page, scores);
    }
    return page;
  }

  test.each(WIDTHS)(
    'a make-up is a night of its own, and the weeks go on as before, at %i px',
    async (width) => {
      const page = await threeWeeks({ width });
      await choose(page, 'Night', 'Week 2');
      await sees(page, 'When was this match bowled?');
      await audit(page);
      await button(page, 'After Week 3, as a make-up').click();
      // Ann has 910 in six games by now. With 49, she wins all four.
      await type(page, ...LEVEL, 180, 180, 180);
      expect(await cell(page, 'Ann, handicap').getAttribute('placeholder')).toBe('49');
      expect(await changes(page)).toEqual([]);

      await button(page, 'Add a week').click();
      expect(await meetings(page)).toEqual(['Owls v Jays', 'Pins v Hawks']);
      await choose(page, 'Bowl Pins v Hawks on another day', 'Before Week 4');
      await type(page, 160, 160, 160, ...LEVEL);
      expect(await nights(page)).toEqual([
        'Week 1',
        'Week 2',
        'Week 3',
        'Make-up of Week 2',
        'Make-up of Week 4',
        'Week 4',
      ]);
      await reload(page);
      await shows(page, 'Standings', 'Pins 1 9 7', 'Owls 1 9 3', 'Jays 3 6 6', 'Hawks 4 4 12');
    },
  );

  test.each(WIDTHS)(
    'scores that come late change a later match, which is said beside Undo, at %i px',
    async (width) => {
      const page = await threeWeeks({ width });
      await choose(page, 'Night', 'Week 2');
      await button(page, 'On this night').click();
      // In week 3 Ann's average is then 165: her 195, 195 and 175 lose to three 200s.
      await type(page, ...LEVEL);
      await saved(page);
      await type(page, 180, 180, 180);
      expect(await changes(page)).toEqual(['Week 3, Owls v Pins: from 3–1 to 0–4.']);
      await page.evaluate(() => scrollTo(0, 0));
      await audit(page);
      await button(page, 'Undo the last 3 changes').click();
      expect(await changes(page)).toEqual([]);
      expect([
        await cell(page, 'Cy, game 3').inputValue(),
        await cell(page, 'Ann, game 1').inputValue(),
      ]).toEqual(['150', '']);

      // A rule that is mistyped on the way hides nothing.
      await view(page, 'Rules');
      await enter(page, 'Points for the series', '3x');
      await enter(page, 'Points for the series', '3');
      expect(await changes(page)).toContain('Week 3, Owls v Pins: from 3–1 to 5–1.');
      await button(page, 'Keep').click();
      expect(await changes(page)).toEqual([]);
    },
  );

  test('nights are matched by their date, whose order of day and month is asked once', async () => {
    const page = await open('league');
    const night = (date, ann) => match(date, 'Owls', ann, 'Pins', '150,150');
    const two = TITLES + night('10/1/2026', '160,160') + night('10/8/2026', '160,145');
    await openFile(page, 'Tuesday.csv', two);
    await button(page, 'Month first').click();
    await button(page, 'Start a new league').click();
    await reload(page);
    await openFile(page, 'Tuesday.csv', two + night('10/15/2026', '100,100'));
    await button(page, 'Take into this league').click();
    await shows(page, 'Standings', 'Owls 1 5 4', 'Pins 2 4 5');

    await view(page, 'Scores');
    await button(page, 'Add a week').click();
    await enter(page, 'Week or date', '11/5/26');
    await paste(page, TITLES + night('8-Oct', '160,146') + night('5 Nov 2026', '170,170'));
    await sees(page, 'Ann, game 2: 145 in the league, 146 in the file');
    await button(page, 'Take into this league').click();
    expect(await nights(page)).toEqual(['2026-10-01', '2026-10-08', '2026-10-15', '11/5/26']);
    await view(page, 'Standings');
    await shows(page, 'Standings', 'Owls 1 8 4', 'Pins 2 4 8');
  });

  test('one more match of a night joins the others', async () => {
    const page = await open('league');
    await startFrom(page, TITLES + match('2026-10-01', 'Owls', '160,160', 'Pins', '150,150'));
    await paste(page, TITLES + match('1 Oct 2026', 'Hawks', '170,140', 'Jays', '150,150'));
    await sees(page, '2026-10-01, Hawks v Jays: added.');
    await button(page, 'Take into this league').click();
    await shows(page, 'Standings', 'Owls 1 3 0', 'Hawks 2 2 1', 'Jays 3 1 2', 'Pins 4 0 3');
    await view(page, 'Scores');
    expect(await nights(page)).toEqual(['2026-10-01']);
  });

  test("a file's bad score is marked, and once it is mended the table is the clean file's", async () => {
    const [clean, page] = [await open('league'), await open('league')];
    const tables = (each) => each.locator('.figure-table').allInnerTexts();
    await startFrom(clean, SAMPLE);
    await startFrom(page, SAMPLE.replace('Ann,172,168', 'Ann,172,1680'));
    await button(page, 'Show me').click();
    expect(
      await page
        .locator('[aria-invalid]')
        .evaluateAll((all) => all.map((each) => [each.ariaLabel, each.value])),
    ).toEqual([['Ann, game 2', '1680']]);
    await type(page, 168);
    await view(page, 'Recap');
    // Bo has 775 in six games. The Owls' 486, 437 and 466 meet 414, 427 and 468.
    await shows(
      page,
      'Recap of Owls',
      'Ann',
      'Bo 129 0 a119 a119 a119',
      'Cy',
      'Scratch   486 437 466',
      'Points   1 1 0 1 3',
    );
    await shows(page, 'Recap of Jays', 'Jo', 'Kit', 'Vacant 120 0 v120', 'Scratch   414 427 468');
    await view(page, 'Standings');
    expect(await tables(page)).toEqual(await tables(clean));
  });

  test('a match that a file leaves unclear is held open, and is mended in the grid', async () => {
    const page = await open('league');
    const rows = ['1,1,Owls,Ann,160', '1,2,Pins,Bo,150', '1,2,Hawks,Cy,140', '1,3,Jays,Ed,150'];
    await startFrom(page, `Week,Lane,Team,Bowler,Game 1\n${rows.join('\n')}`);
    await sees(page, 'Week 1, held open by a problem: Owls v ?; Pins v ?; Hawks v ?.');
    await button(page, 'Show me').click();
    await cell(page, 'Swap the unknown team for').first().selectOption({ label: 'Pins' });
    await choose(page, 'Swap the bye for', 'Hawks');
    expect(await meetings(page)).toEqual(['Jays v Hawks', 'Owls v Pins']);

    await paste(page, 'Week,Team,Opponent,Bowler,Game 1\n2,Owls,Jays,Ann,170');
    await button(page, 'Take into this league').click();
    await button(page, 'Add the line-up').click();
    await enter(page, 'Ed, game 1', '100');
    await view(page, 'Standings');
    await shows(page, 'Standings', 'Owls 1 4 0', 'Jays 2 2 2');
  });

  test('a bowler who leaves changes only later line-ups, and a name that is taken is not applied', async () => {
    const page = await fourTeams();
    await button(page, 'Add a week').click();
    // Off her own 170, Ann would only tie with Ed.
    await bowl(page, { Ann: [170, 170, 170], Ed: LEVEL, Bo: LEVEL, Cy: LEVEL });
    await view(page, 'Teams');
    for (const taken of ['Ed', ' ED']) {
      await enter(page, 'Name of Ann', taken);
      await sees(page, 'There is already “Ed”, so Ann is not renamed.');
    }
    await audit(page);
    await choose(page, 'Move Ann', 'Off the roster');
    expect([await changes(page), await cell(page, 'Name of Ann').count()]).toEqual([[], 0]);
    await view(page, 'Scores');
    await button(page, 'Add a week').click();
    expect(await cell(page, 'Owls, bowler 1').getAttribute('placeholder')).toBe('Vacant');
    await button(page, 'Remove this week').click();
    await view(page, 'Teams');
    await enter(page, 'Add a bowler to Owls', 'Ann 170');
    await sees(page, 'Ann is in past weeks');
    expect(await cell(page, 'Ann, entering average').inputValue()).toBe('150');
    await view(page, 'Standings');
    await shows(page, 'Standings', 'Owls 1 4 0');
    await shows(page, 'Bowlers', 'Ann 3 510', 'Bo 3 450', 'Cy 3 450', 'Ed 3 450');
  });

  test('the sample can be gone back to, with its edits, and goes on with the round after its last', async () => {
    const page = await open('league');
    await button(page, 'Try a sample league').click();
    await view(page, 'Scores');
    await button(page, 'Add a week').click();
    expect(await meetings(page)).toEqual(['Hawks v Jays', 'Owls v Pins']);
    await view(page, 'Teams');
    await enter(page, 'Name of team 3', 'Kites');
    await view(page, 'Files');
    await button(page, 'Start a league').click();
    expect(await page.locator(':focus').textContent()).toBe('Teams');
    await view(page, 'Files');
    await button(page, 'Go back to Sample league').click();
    await shows(page, 'Standings', 'Kites 1 26 16');
  });

  test('an arrow key and half a double click do nothing, and a preset keeps the largest handicap', async () => {
    const page = await fourTeams();
    async function press(list) {
      await cell(page, list).focus();
      for (const key of ['ArrowDown', 'Escape']) await page.keyboard.press(key);
    }
    await doubleTap(button(page, 'Add a week'), 'mouse');
    await press('Swap Hawks for');
    expect([await nights(page), await meetings(page)]).toEqual([['Week 1'], ['Owls v Jays', 'Pins v Hawks']]);
    await view(page, 'Teams');
    await press('Move Bo');
    expect(await cell(cell(page, 'Team 2: Pins'), 'Name of Bo').count()).toBe(1);
    await view(page, 'Rules');
    await enter(page, 'Largest handicap', '40');
    await press('Handicap and points of a common league');
    expect(await cell(page, 'Handicap basis').inputValue()).toBe('200');
    await choose(page, 'Handicap and points of a common league', '90% of 210, 7 points');
    await view(page, 'Standings');
    await sees(page, 'Handicap: 90% of 210, at most 40. Points: 2 a game, 1 for the series.');
  });

  test('a season has lanes, an absence as a share of the average, and awards', async () => {
    const page = await fourTeams({ width: 360 });
    const rules = 'Handicap: 100% of 200. Points: 1 a game, 1 for the series.';
    await view(page, 'Teams');
    await enter(page, 'First lane', '11');
    await view(page, 'Rules');
    await enter(page, 'Pins or % off when absent', '10%');
    await enter(page, 'Bowlers for a legal line-up', '0');
    await enter(page, 'Games needed for an award', '3');
    await view(page, 'Blank sheets');
    expect(await printed(page, '.match-head')).toEqual([
      `Week 1 · Lanes 11–12 ${rules}`,
      `Week 1 · Lanes 13–14 ${rules}`,
    ]);
    await view(page, 'Scores');
    await button(page, 'Add a week').click();
    await sees(page, 'Lanes 13–14');
    await bowl(page, { Ann: [170, 171, 170], Bo: [250, 250, 'a'], Cy: [200, 140, 140], Ed: [160, 160, 160] });
    await view(page, 'Recap');
    await shows(page, 'Recap of Pins', 'Bo 150 50 250 250 a135');
    await view(page, 'Awards');
    await shows(page, 'High average', 'Ann 1 170.33', 'Cy 2 160.00', 'Ed 2 160.00');
    await shows(page, 'Most improved', 'Ann 1 20.33');
    await shows(page, 'High game with handicap', 'Cy 1 250', 'Ann 2 221', 'Ed 3 210');
    expect(await printed(page, '.awards p')).toEqual(Array(6).fill(rules));
    expect(`${await page.pdf()}`.match(/\/Type \/Page\b/g)).toHaveLength(1);
    await audit(page);
  });

  async function storedBySecondVersion(name) {
    const page = await open('league');
    await button(page, 'Start a league').waitFor();
    await inSlot(page, 1, JSON.parse(second[name].stored));
    await page.reload();
    return page;
  }

  test('what the second version stored opens with its Undo steps', async () => {
    const name = 'a sound league with steps to undo and redo';
    const page = await storedBySecondVersion(name);
    await shows(page, 'Standings', ...second[name].shown);
    await button(page, 'Redo').click();
    await shows(page, 'Standings', 'Pins 1 4 2');
    await reload(page);
    for (const won of ['4 2', '5 1']) {
      await button(page, 'Undo').click();
      await shows(page, 'Standings', `Owls 1 ${won}`);
    }
  });

  test('a league that loses its invented places loses its Undo steps, and the old record stays', async () => {
    const page = await storedBySecondVersion('invented places');
    await sees(page, '2026-09-24, Owls v Jays: the nameless places');
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
    await audit(page);
    await button(page, 'Dismiss').click();
    await view(page, 'Scores');
    await enter(page, 'Bo, game 1', 'a');
    await enter(page, 'Jays, row 3, game 1', 'v');
    await reload(page);
    // It showed the Owls with 6 and the Jays with none. This match adds 3–1.
    await shows(page, 'Standings', 'Hawks 1 9 3', 'Owls 1 9 3', 'Pins 3 5 7', 'Jays 4 1 11');
    expect(await inSlot(page, 1)).toEqual(JSON.parse(second['invented places'].stored));
  });
});
