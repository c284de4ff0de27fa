import { describe, expect, test } from 'vitest';
import { night, side } from '../testing/league-sheets';
import { standings } from './index';

const handicap = { basis: 200, percent: 100 };
const anyLineup = { legalLineup: 0 };
const entering = (averages) =>
  Object.entries(averages).map(([name, enteringAverage]) => ({ name, enteringAverage }));
const recap = (season) => standings(season).nights.at(-1).matches[0];
const PERFECT = Array(12).fill(10);

test('a recap shows where every point came from', () => {
  const owls = side('Owls', ['Ann', 150, 'absent', PERFECT], [undefined, 'vacant', 'vacant', 'vacant']);
  const pins = side('Pins', ['Bo', 160, 160, { score: 100 }], ['Cy', { absent: 90 }, 100, 'vacant']);
  const rules = {
    handicap,
    legalLineup: 0,
    points: { game: 2, series: 3, bowlerGame: 0.5, bowlerSeries: 1 },
  };
  const nights = [{ date: 'Week 1', ...night(owls, pins) }];
  const result = standings({ rules, bowlers: entering({ Ann: 150, Bo: 160, Cy: 100 }), nights });
  const decided = { targets: null, unearned: 0 };
  expect(result.nights[0].date).toBe('Week 1');
  // biome-ignore format: laid out as a sheet
  expect(result.nights[0].matches[0][0]).toEqual({
    team: 'Owls', open: false, winner: true, forfeit: false, forfeited: [false, false, false],
    finished: [true, true, true], pinPoints: 0, ...decided,
    scores: [270, 260, 420], handicaps: [130, 130, 130], games: [400, 390, 550], scratch: 950, total: 1340,
    gamePoints: [2, 0, 2], seriesPoints: 3, points: 11, lost: 3,
    lineup: [
      { name: 'Ann', average: 150, handicap: 50, kinds: ['bowled', 'absent', 'bowled'], ...decided,
        scores: [150, 140, 300], handicaps: [50, 50, 50], games: [200, 190, 350], scratch: 590, total: 740,
        gamePoints: [0.25, 0, 0.5], seriesPoints: 0, points: 0.75, lost: 0.75 },
      { name: null, average: 120, handicap: 80, kinds: ['vacant', 'vacant', 'vacant'], ...decided,
        scores: [120, 120, 120], handicaps: [80, 80, 80], games: [200, 200, 200], scratch: 360, total: 600,
        gamePoints: [0, 0, 0], seriesPoints: 0, points: 0, lost: 0 },
    ],
  });
  // biome-ignore format: a line for each
  expect(result.bowlers).toEqual([
    { name: 'Ann', team: 'Owls', games: 2, totalPins: 450, highGame: 300, highSeries: null, highHandicapGame: 350, highHandicapSeries: null, average: 225, handicap: 0, points: 0.75 },
    { name: 'Bo', team: 'Pins', games: 3, totalPins: 420, highGame: 160, highSeries: 420, highHandicapGame: 200, highHandicapSeries: 540, average: 140, handicap: 60, points: 0.75 },
    { name: 'Cy', team: 'Pins', games: 1, totalPins: 100, highGame: 100, highSeries: null, highHandicapGame: 200, highHandicapSeries: null, average: 100, handicap: 100, points: 0.25 },
  ]);
});

describe('the table', () => {
  test('lists level teams by pins, and marks them', () => {
    const match = (a, b, x, y) => [side(a, [a, ...x]), side(b, [b, ...y])];
    const matches = [
      match('A', 'B', [100, 110], [90, 90]),
      match('C', 'D', [120, 130], [90, 90]),
      match('F', 'E', [99, 50], [50, 101]),
    ];
    const { teams } = standings({ nights: [{ matches }] });
    expect(teams.map(({ name, rank, level }) => `${name}${rank}${level ? '=' : ''}`)).toEqual([
      'C1=',
      'A1=',
      'E3',
      'F4',
      'B5=',
      'D5=',
    ]);
    // biome-ignore format: one line of the table
    expect(teams[2]).toEqual(
      { name: 'E', rank: 3, level: false, won: 2, lost: 1, unearned: 0, pinPoints: 0, percent: 200 / 3, scratch: 151, total: 151, highGame: 101, highSeries: 151, highHandicapGame: 101, highHandicapSeries: 151 },
    );
  });

  test('counts unearned points in the percentage, and no pins for a forfeit', () => {
    const nights = [night(side('A', ['Ann', 140, 139, 160]), { ...side('B', ['Bo', 200]), forfeit: true })];
    const { teams, bowlers } = standings({ rules: { handicap }, bowlers: entering({ Ann: 150 }), nights });
    expect(teams).toMatchObject([
      { won: 3, lost: 0, unearned: 1, percent: 75, scratch: 439, total: 589 },
      { won: 0, lost: 4, unearned: 0, percent: 0, scratch: 0, total: 0, highGame: null, highSeries: null },
    ]);
    expect(bowlers[0]).toMatchObject({ name: 'Bo', games: 1, average: 200, highSeries: null });
  });
});

describe('bowlers', () => {
  test('are ranked on the full fraction, and those who have not bowled come last', () => {
    const nights = [night(side('A', ['a', 150, 150], ['c', 150, 151], ['b', 150, 150], ['z', 0, 0]))];
    const { bowlers } = standings({
      rules: { handicap },
      bowlers: [...entering({ e: 200 }), { name: 'd' }],
      nights,
    });
    expect(bowlers.map(({ name }) => name).join('')).toBe('cabzde');
    expect(bowlers.slice(-2)).toMatchObject([
      { team: null, games: 0, average: null, handicap: null },
      { average: 200, handicap: 0 },
    ]);
  });

  test('keep one record, whichever team they bowl for', () => {
    const nights = ['A', 'B', 'B', 'C'].map((team, i) => night(side(team, ['Sub', 100 + 10 * i])));
    const bowlers = [{ name: 'Sub', carried: { totalPins: 1040, games: 6 } }];
    expect(standings({ bowlers, nights }).bowlers).toMatchObject([
      { team: 'B', games: 10, totalPins: 1500, average: 150 },
    ]);
  });

  test('keep an entering average for one game, unless the league says otherwise', () => {
    const next = (rules) =>
      standings({ rules, bowlers: entering({ a: 150 }), nights: [night(side('A', ['a', 100]))] }).bowlers[0]
        .average;
    expect([next(), next({ enteringGames: 2 }), next({ enteringGames: 1000 })]).toEqual([100, 150, 150]);
  });

  test('with no entering average have their own from the first game', () => {
    const season = { rules: { enteringGames: 9 }, nights: [night(side('A', ['a', 100]))] };
    expect(standings(season).bowlers[0].average).toBe(100);
  });

  test('who are absent never count below 0', () => {
    const [a] = recap({
      rules: anyLineup,
      bowlers: entering({ a: 4 }),
      nights: [night(side('A', ['a', 'absent']))],
    });
    expect(a).toMatchObject({ scores: [0], targets: [0] });
  });

  test('need no average for a stated absent score in a scratch league, or in a forfeit', () => {
    const nights = [night(side('A', ['a', { absent: 130 }]), side('B', ['b', 129]))];
    expect(recap({ rules: anyLineup, nights })[0]).toMatchObject({ points: 2, lineup: [{ average: null }] });
    expect(recap({ nights: [night({ ...side('A', ['a', 'absent']), forfeit: true })] })[0].lost).toBe(4);
  });
});

describe('while a night is being bowled', () => {
  const nights = [
    night(
      side('A', ['a', 150, [10, 7, 2], []], ['c', 100, 100, []]),
      side('B', ['b', 140, 90, []], ['d', 90, 90, []]),
    ),
  ];

  test('a point waits for every game that it rests on', () => {
    const {
      nights: [{ date, matches }],
      teams,
    } = standings({ nights });
    expect(matches[0][0]).toMatchObject({
      games: [250, 128, 0],
      finished: [true, false, false],
      gamePoints: [1, null, null],
      seriesPoints: null,
    });
    expect(matches[0][1]).toMatchObject({
      finished: [true, true, false],
      gamePoints: [0, null, null],
      points: 0,
      lost: 1,
    });
    expect(teams[0]).toMatchObject({ won: 1, scratch: 250, total: 250, highSeries: null });
    expect(date).toBeNull();
  });

  test('an empty list of scores is a whole match to come, with each average and handicap', () => {
    const matches = [
      [side('A', ['a'], [undefined]), { team: 'B', scores: [], handicap: 7 }],
      [side('C', ['c', 150, 150]), side('D', ['d'])],
    ];
    const season = { rules: { handicap }, bowlers: entering({ a: 150 }), nights: [{ matches }] };
    const toCome = { open: true, winner: false, gamePoints: [null, null], lost: 0 };
    expect(standings(season).nights[0].matches).toMatchObject([
      [
        {
          ...toCome,
          lineup: [
            { average: 150, handicap: 50, kinds: ['unfinished', 'unfinished'] },
            { name: null, average: null, handicap: 0 },
          ],
        },
        { ...toCome, games: [7, 7] },
      ],
      [toCome, toCome],
    ]);
    expect(recap({ nights: [night(side('A', ['a']))] })[0].finished).toEqual([false, false, false]);
  });

  test("a place with no name holds a match's points open", () => {
    const [a, b] = recap({
      rules: { handicap },
      nights: [night(side('A', ['a', 150, 150]), side('B', [undefined, [], []]))],
    });
    expect([a.open, b.open, a.points, b.forfeit]).toEqual([true, true, 0, false]);
  });

  test("a newcomer's stated average waits for nothing", () => {
    const owls = { team: 'A', lineup: [{ name: 'a', average: 150, scores: [160, []] }] };
    const pins = { team: 'B', scores: [200, []], handicap: 0 };
    expect(recap({ rules: { handicap }, nights: [night(owls, pins)] })[0].gamePoints).toEqual([1, null]);
  });

  test("a newcomer's handicap rests on the whole night", () => {
    const [a] = recap({ rules: { handicap }, nights });
    expect(a).toMatchObject({ handicaps: [150, 150, 150], gamePoints: [null, null, null] });
    const bowlers = entering({ a: 150, b: 150, c: 100, d: 100 });
    expect(recap({ rules: { handicap }, bowlers, nights })[0].gamePoints).toEqual([1, null, null]);
  });

  test("so do a newcomer's absent score and their target in a bye", () => {
    const late = night(side('A', ['a', 'absent', 150, []]), side('B', ['b', 100, 100, 100]));
    expect(recap({ rules: anyLineup, nights: [late] })[0]).toMatchObject({
      scores: [140, 150, 0],
      gamePoints: [null, 1, null],
    });
    expect(recap({ nights: [night(side('A', ['a', 150, []]))] })[0]).toMatchObject({
      targets: [140, 140],
      gamePoints: [null, null],
    });
  });

  test.each(['bowler', 'team'])('there is no handicap per %s before a newcomer finishes a game', (per) => {
    const season = {
      rules: { ...anyLineup, handicap: { ...handicap, per } },
      nights: [night(side('A', ['a', 'absent', [7]]))],
    };
    expect(recap(season)[0]).toMatchObject({ games: [0, 7], lineup: [{ average: null, handicap: 0 }] });
    expect(standings(season).teams[0].percent).toBeNull();
  });
});

test('a team may be known only by its totals', () => {
  const pins = { team: 'Pins', scores: [300, 90, []], handicap: 20 };
  const [a, b] = recap({
    rules: { handicap },
    bowlers: entering({ a: 190 }),
    nights: [night(side('A', ['a', 150, 150, 150]), pins)],
  });
  expect(b).toMatchObject({ games: [320, 110, 20], gamePoints: [1, 0, null], lineup: [] });
  expect(a).toMatchObject({ points: 1, lost: 1, lineup: [{ points: 0 }] });
  const both = night({ team: 'A', scores: [6000] }, { team: 'B', scores: [400], handicap: 5600 });
  expect(recap({ nights: [both] }).map(({ points }) => points)).toEqual([1, 1]);
});

test("teams that all forfeit lose what the night's other matches are worth", () => {
  const forfeits = [
    { team: 'A', forfeit: true },
    { team: 'B', forfeit: true, lineup: [] },
  ];
  const rules = { points: { bowlerGame: 1 } };
  const lost = (...others) =>
    recap({ rules, nights: [{ matches: [forfeits, ...others] }] }).map(({ lost }) => lost);
  expect([lost(), lost([side('C', ['c', 1, 1], ['d', 1, 1])])]).toEqual([
    [4, 4],
    [7, 7],
  ]);
});

test('a match has its own number of games', () => {
  const matches = [[side('A', ['a', 100])], [side('B', ['b', 100, 100], ['c', 100, 100])]];
  expect(standings({ nights: [{ matches }, { matches: [] }] }).teams.map(({ won }) => won)).toEqual([3, 2]);
});

test('a league bowls any variant, and may work the handicap from a team basis', () => {
  const rules = { variant: 'five-pin', handicap: { basis: 1000, percent: 50, per: 'team' } };
  const [a] = recap({ rules, nights: [night(side('A', ['a', Array(12).fill(15)], ['b', 350]))] });
  expect(a).toMatchObject({ scores: [800], handicaps: [100], lineup: [{ handicap: 0 }, { handicap: 0 }] });
});
