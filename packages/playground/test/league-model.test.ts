// The league page's changes and conversions, without a browser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bowlersTable, scoresTable, seasonTable, teamsTable, toCsv } from '@games/bowling-files';
import { produce } from 'immer';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { arrivalsOf } from '../src/league/files/arrivals';
import { leagueFrom, takeNights } from '../src/league/files/merge';
import { readFile } from '../src/league/files/reading';
import { backupOf, restored } from '../src/league/kept/backup';
import { isLeague } from '../src/league/kept/check';
import { firstVersion } from '../src/league/kept/first-version';
import { NEW_LEAGUE, resultsOf, seasonOf } from '../src/league/league';
import { bowlApart, setDate } from '../src/league/nights';
import { enterGame, seatTeam, substitute } from '../src/league/scores/changes';
import { gameOf, markOf } from '../src/league/scores/marks';
import { byPosition, lanesOf, nextRound, scheduleOf, weekOf } from '../src/league/scores/weeks';
import { RULES } from '../src/league/setup/rules';
import released from './released-leagues.json';
import second from './released-leagues-2.0.json';

const rowsOf = ([, ...rows]) => rows.map((row) => row.map((figure) => figure ?? '–').join(' '));

function tablesOf(league) {
  const { teams, bowlers } = resultsOf(league);
  return { teams: rowsOf(teamsTable(teams)), bowlers: rowsOf(bowlersTable(bowlers)) };
}

describe('what the first version stored', () => {
  afterEach(() => vi.unstubAllGlobals());

  function opened(name, stored = released[name].stored) {
    vi.stubGlobal('localStorage', {
      getItem: (key) => (key === 'games/league/1' ? stored : null),
    });
    return firstVersion().shelf;
  }

  test.each(Object.keys(released))('%s: the file is kept, in a league that can be stored', (name) => {
    const { league } = opened(name);
    expect(isLeague(JSON.parse(JSON.stringify(league)))).toBe(true);
    expect(league.file.sheets).toEqual(JSON.parse(released[name].stored).state.opened.sheets);
  });

  test.each([
    'a file and the one that it replaced',
    'names that differ only in case',
    'a vacancy in candlepin',
    'Baker rows',
    'half a handicap',
  ])('%s: the tables are those that it showed', (name) => {
    const { league, replaced } = opened(name);
    expect([league, replaced].filter(Boolean).map(tablesOf)).toEqual(released[name].shown);
  });

  test("a 10 that the file's total shows to be a strike stays one", () => {
    const { state, ...envelope } = JSON.parse(released['half a handicap'].stored);
    const sheets = [{ text: `Name,Game,Total\nAnn,81 10 ${'9- '.repeat(8)},100` }];
    const { league } = opened(
      '',
      JSON.stringify({ ...envelope, state: { ...state, opened: { ...state.opened, sheets } } }),
    );
    expect(readFile(league.file, league).bowlers[0].average).toBe(100);
  });

  test('dates without a year are put in their true order', () => {
    expect(opened('dates without a year').league.nights.map(({ date }) => date)).toEqual([
      '24-Sep',
      '1-Oct',
      '8-Oct',
    ]);
  });

  test('a rule that is no number waits at its field, with the nights in place', () => {
    const { league } = opened('a rule that is no number');
    expect(resultsOf(league).problems.map(({ path }) => path)).toEqual([['rules', 'points', 'game']]);
    expect(league.nights).toHaveLength(1);
  });

  test('bowlers alone are read by the columns that were named', () => {
    const name = 'bowlers alone, in named columns';
    const { league } = opened(name);
    expect(rowsOf(scoresTable(readFile(league.file, league).bowlers))).toEqual(
      released[name].shown[0].bowlers,
    );
  });
});

describe('what the second version stored', () => {
  const stored = (name) => JSON.parse(second[name].backup).league;
  const opened = (name) => restored(second[name].backup);

  test.each([
    'a sound league with steps to undo and redo',
    'a substitute who has no name yet',
    'a mistyped score',
    'a mistyped rule and average',
  ])('%s: it opens as it was, with the table that it showed', (name) => {
    expect(opened(name)).toEqual(stored(name));
    expect(tablesOf(opened(name)).teams).toEqual(second[name].shown);
  });

  test('invented places go, and a place that may have been a vacancy stays', () => {
    const { toCheck, ...league } = opened('invented places');
    const expected = stored('invented places');
    for (const { lineup } of expected.nights[2].matches[0]) lineup.pop();
    expect(league).toEqual(expected);
    expect(toCheck).toEqual([expect.stringMatching(/^2026-09-24, Owls v Jays: the nameless places/)]);
    expect(restored(backupOf({ ...league, toCheck }))).toEqual({ ...league, toCheck });
  });

  test.each([0, 1])(
    'a corrected match is finished, also where the keeper had removed %i of its invented places',
    (removed) => {
      const backup = JSON.parse(second['invented places in the only match'].backup);
      backup.league.nights[0].matches[0][0].lineup.splice(1, removed);
      const league = restored(JSON.stringify(backup));
      expect([league.places, resultsOf(league).teams.map(({ won }) => won)]).toEqual([1, [2, 1]]);
    },
  );

  test('nights that are there twice are listed, and stay', () => {
    const { toCheck, ...league } = opened('nights that are there twice');
    expect(league).toEqual(stored('nights that are there twice'));
    expect(toCheck.map((line) => line.split(' may')[0])).toEqual([
      '10/1/2026 and 2026-10-01',
      '10/8/2026 and 2026-10-08',
    ]);
  });

  test('a match that the rule for absentees changes is listed with the points that it had', () => {
    // It showed the Owls with 19.5: 4.5 from week 1, and all 9 of week 3, where the absentees were opposite.
    expect(opened('absentees in different places').toCheck).toEqual([
      expect.stringMatching(/^Week 2, Owls v Pins: from 6–3 to 9–0/),
    ]);
  });

  test('bowlers alone keep the columns that were guessed', () => {
    const name = 'bowlers alone, in columns that were guessed';
    const league = opened(name);
    expect(rowsOf(scoresTable(readFile(league.file, league).bowlers))).toEqual(second[name].shown);
  });
});

test('every rule in the schema has a field', () => {
  const path = createRequire(import.meta.url).resolve('@games/bowling/schemas/league-rules.json');
  const schema = JSON.parse(readFileSync(path, 'utf8'));
  const leaves = (node, at) => {
    // A rule that has several forms has one field.
    const [form, ...others] = (node.anyOf ?? []).filter(({ type }) => type !== 'null');
    if (form && !others.length) return leaves(form, at);
    return node.properties
      ? Object.entries(node.properties).flatMap(([key, each]) => leaves(each, [...at, key]))
      : [at.join('.')];
  };
  expect(
    Object.values(RULES)
      .flat()
      .map(({ at }) => at)
      .sort(),
  ).toEqual(leaves(schema, []).sort());
});

describe('the grid', () => {
  test.each(['', '0', '150', 'a', 'a140', 'v', 'i173', '-', 'i', '1 50', 'v120', '-5'])(
    '"%s" is shown as it was typed',
    (text) => {
      expect(markOf(gameOf(text), undefined)).toBe(text);
    },
  );

  const ann = (...scores) => ({
    team: 'Owls',
    lineup: [
      { name: 'Ann', scores },
      { name: 'Bo', scores: [] },
    ],
  });
  const spot = (game) => ({ row: 0, game, games: 3 });

  test('an absence fills only the later games that are blank', () => {
    const side = produce(ann([], 150, []), (draft) => enterGame(draft, spot(0), 'A'));
    expect(side).toEqual(ann('absent', 150, 'absent'));
  });

  test("a substitute takes the regular's later games, or their whole row", () => {
    const after = (game) =>
      produce(ann(150, 'absent', 170), (draft) => substitute(draft, spot(game))).lineup.slice(0, -1);
    expect(after(1)).toEqual([{ name: 'Ann', scores: [150, null, null] }, { scores: [null, [], 170] }]);
    expect(after(0)).toEqual([{ scores: [150, [], 170] }]);
  });

  const league = { ...NEW_LEAGUE, teams: [...'ABCDE'].map((name) => ({ name })) };
  const pairs = ({ matches }) => matches.map((sides) => sides.map(({ team }) => team).join(''));

  test.each([
    [[0, 0], 'C', ['CB', 'AD', 'E']],
    [[2, 1], 'A', ['B', 'CD', 'EA']],
    [[0, 0], undefined, ['B', 'CD', 'E']],
    [[2, 0], undefined, ['AB', 'CD']],
  ])('seat %j goes to %s', (seat, team, expected) => {
    const night = weekOf(league, [['A', 'B'], ['C', 'D'], ['E']]);
    expect(pairs(produce(night, (draft) => seatTeam(league, draft, seat, team)))).toEqual(expected);
  });

  test('a position round does not shift the schedule, which starts again when it ends', () => {
    const schedule = scheduleOf(league);
    const after = (...rounds) =>
      nextRound(schedule, { nights: rounds.map((round) => weekOf(league, round)) });
    expect([
      after(schedule[0], [['A', 'B'], ['C', 'D'], ['E']]),
      after(...schedule),
      after(...schedule, schedule[0]),
    ]).toEqual([1, 0, 1]);
  });

  test('a position round has no team that has left', () => {
    const teams = league.teams.map((team, won) => ({ ...team, carried: { won } }));
    const nights = [{ matches: [[{ team: 'Gone', scores: [100] }]] }];
    expect(byPosition({ ...league, teams, nights })).toEqual([['E', 'D'], ['C', 'B'], ['A']]);
  });

  test('a league that came with a schedule of its own does not repeat a pairing of its last week', () => {
    const six = { ...league, teams: [...'ABCDEF'].map((name) => ({ name })) };
    const nights = [
      weekOf(six, [
        ['A', 'F'],
        ['B', 'C'],
        ['D', 'E'],
      ]),
    ];
    const schedule = scheduleOf(six);
    const next = schedule[nextRound(schedule, { nights })].map((teams) => teams.toSorted().join(''));
    expect(next.filter((teams) => ['AF', 'BC', 'DE'].includes(teams))).toEqual([]);
  });

  test("a make-up counts for its week's part, named or not, and leaves the others their lanes", () => {
    const side = (team, score) => ({ team, scores: [score] });
    const matches = (a) => [
      [side('A', a), side('B', 150)],
      [side('C', 150), side('D', 150)],
    ];
    const nights = [{ matches: matches(160) }, { part: 'Spring', matches: matches(140) }];
    const moved = produce({ ...league, firstLane: 5, nights }, ({ nights }) => {
      bowlApart(nights, 0, 0, 2);
      setDate(nights, 0, '1 Oct');
    });
    const won = resultsOf(moved).parts.map(({ name, teams }) => [
      name,
      teams.find(({ name }) => name === 'A').won,
    ]);
    expect(won).toEqual([
      ['First part', 2],
      ['Spring', 0],
    ]);
    expect([0, 1, 2].map((night) => lanesOf(moved, night))).toEqual([
      ['Lanes 7–8'],
      ['Lanes 5–6', 'Lanes 7–8'],
      [],
    ]);
  });
});

describe('a file', () => {
  const file = (...rows) => ({
    name: '',
    choices: {},
    sheets: [{ text: ['Week,Team,Opponent,Bowler,Game 1,Game 2', ...rows].join('\n') }],
  });
  const week = (number, ann = '150,160') => `${number},Owls,Pins,Ann,${ann}\n${number},Pins,Owls,Bo,140,150`;

  function taken(league, given, answers) {
    const { season } = readFile(given, league);
    return produce(league, (draft) => takeNights(draft, season, arrivalsOf(season, league, answers)));
  }

  const league = leagueFrom(file(week(1), week(10, '170,180')), NEW_LEAGUE);

  test('that was taken before changes nothing', () => {
    expect(taken(league, file(week(1), week(10, '170,180')))).toEqual(league);
  });

  test('puts a missed week in its place, under the known spellings, and sets no entering average', () => {
    const { nights, teams, bowlers } = taken(league, file(week(2, 'a,a').toUpperCase()));
    expect(nights.map(({ date }) => date)).toEqual(['Week 1', 'Week 2', 'Week 10']);
    expect(nights[1].matches[0][0]).toEqual({
      team: 'Owls',
      lineup: [{ name: 'Ann', scores: ['absent', 'absent'] }],
    });
    expect({ teams, bowlers }).toEqual({ teams: league.teams, bowlers: league.bowlers });
  });

  const postponed = produce(league, ({ nights }) => void bowlApart(nights, 0, 0, 2));

  test('that lists a make-up under its week, or as the page wrote it, adds nothing', () => {
    const written = { ...file(), sheets: [{ text: toCsv(seasonTable(seasonOf(postponed))) }] };
    expect([taken(postponed, file(week(1))), taken(postponed, written)]).toEqual([postponed, postponed]);
  });

  test('with a make-up takes the match out of the week that left it blank', () => {
    const waiting = {
      ...league,
      nights: [{ ...weekOf(league, [['Owls', 'Pins']]), date: 'Week 1' }, league.nights[1]],
    };
    const text = toCsv(seasonTable({ nights: seasonOf(postponed).nights.slice(2) }));
    expect(taken(waiting, { ...file(), sheets: [{ text }] }).nights).toEqual(postponed.nights);
  });

  test("with one team's rows corrects that team alone, and only when asked", () => {
    const owls = file('1,Owls,Pins,Ann,150,170');
    const scores = ({ nights }) =>
      nights[0].matches[0].flatMap(({ lineup }) => lineup[0].scores.map((game) => markOf(game)));
    expect(scores(taken(league, owls))).toEqual(['150', '160', '140', '150']);
    expect(scores(taken(league, owls, { '0 0': 'take' }))).toEqual(['150', '170', '140', '150']);
  });

  test('that gives a team another opponent is not counted beside the match that it has', () => {
    expect(taken(league, file(week(1).replaceAll('Pins', 'Pines')))).toEqual(league);
  });

  test('of another kind of bowling starts a league of that kind', () => {
    const text = toCsv(seasonTable({ ...seasonOf(league), rules: { variant: 'candlepin' } }));
    const lender = { ...NEW_LEAGUE, rules: { variant: 'duckpin', vacancyScore: 90 } };
    const { rules, nights } = leagueFrom({ ...file(), sheets: [{ text }] }, lender);
    expect([rules, nights.length]).toEqual([{ variant: 'candlepin' }, 2]);
  });

  test('fills a week that was added and has not begun', () => {
    const waiting = { ...league, nights: [...league.nights, weekOf(league, [['Owls', 'Pins']])] };
    expect(taken(waiting, file(week(11)))).toEqual(taken(league, file(week(11))));
  });
});
