import { refusal } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import { night, side } from '../testing/league-sheets';
import { roundRobin, spreadLanes, standings } from './index';

const by = (rows, field) => Object.fromEntries(rows.map((row) => [row.name, row[field]]));
const entered = (averages) =>
  Object.entries(averages).map(([name, enteringAverage]) => ({ name, enteringAverage }));

describe("bowlers' points", () => {
  const rules = { points: { game: 0, series: 0, bowlerGame: 1, bowlerSeries: 10 }, legalLineup: 1 };
  const bowlers = entered({ Ann: 200, Al: 150, Bo: 150, Bea: 150 });
  const pointsOf = (...sides) => {
    const result = standings({ rules, bowlers, nights: [night(...sides)] });
    return { ...by(result.teams, 'won'), ...by(result.bowlers, 'points') };
  };

  test.each(['absent', { injured: 190 }])(
    "what %j wins is the team's alone, and so is a series with it",
    (game) => {
      const match = [side('A', ['Ann', game, 180], ['Al', 1, 1]), side('B', ['Bo', 150, 150], ['Bea', 2, 2])];
      expect(pointsOf(...match)).toEqual({ A: 12, B: 12, Ann: 1, Al: 0, Bo: 0, Bea: 12 });
    },
  );

  test('with one missing a side, those who came meet, and the missing go as the team does', () => {
    const a = side('A', ['Ann', 'absent', 'absent'], ['Al', 150, 150]);
    const b = side('B', ['Bo', 160, 160], ['Bea', 'absent', 'absent']);
    expect(pointsOf(a, b)).toEqual({ A: 12, B: 12, Ann: 0, Al: 0, Bo: 12, Bea: 0 });
  });

  test('places meet as listed for the series if the same ones were not missing throughout', () => {
    const a = side('A', ['Ann', 'absent', 100], ['Al', 170, 170]);
    const b = side('B', ['Bo', 160, 160], ['Bea', 'absent', 250]);
    expect(pointsOf(a, b)).toEqual({ A: 2, B: 22, Ann: 0, Al: 1, Bo: 11, Bea: 1 });
  });
});

test("carried games count in a bowler's games and pins, and rank one who has no others", () => {
  const carried = (name, totalPins, games) => ({ name, carried: { totalPins, games } });
  const bowlers = [carried('Ann', 1800, 12), carried('Cy', 1200, 6), { name: 'Di', enteringAverage: 250 }];
  const result = standings({ bowlers, nights: [night(side('A', ['Ann', 100, 100, 100]))] });
  expect(
    result.bowlers.map(({ name, games, totalPins, average }) => [name, games, totalPins, average]),
  ).toEqual([
    ['Cy', 6, 1200, 200],
    ['Ann', 15, 2100, 140],
    ['Di', 0, 0, 250],
  ]);
});

test('a make-up counts in the part that it names, before or after its time, and starts none', () => {
  const week = (score, more) => ({ ...night(side('A', ['Ann', score]), side('B', ['Bo', 150])), ...more });
  const makeUp = (score, part) => week(score, { makeUp: true, part });
  const nights = [
    makeUp(1, 'Spring'),
    week(200, { part: 'Autumn' }),
    makeUp(200),
    week(1, { part: 'Spring' }),
    makeUp(200, 'Autumn'),
    week(1),
  ];
  expect(standings({ nights }).parts.map(({ name, teams }) => [name, by(teams, 'won')])).toEqual([
    ['Autumn', { A: 6, B: 0 }],
    ['Spring', { A: 0, B: 6 }],
  ]);
});

test("an absentee may lose a share of their average, and the score's fraction is dropped", () => {
  const season = {
    bowlers: entered({ Ann: 155 }),
    nights: [night(side('A', ['Ann', 'absent'], ['Al', 100]))],
  };
  const { nights } = standings({ rules: { absentPenalty: { percent: 10 } }, ...season });
  expect(nights[0].matches[0][0].lineup[0].scores).toEqual([139]);
});

test("a database's rows are taken as they are", () => {
  const none = { score: null, rolls: null, absent: null, injured: null, variant: null };
  const rows = side('A', ['Ann', { ...none, score: 150 }, { ...none, absent: 140 }, { ...none, rolls: [7] }]);
  const carried = { games: null, totalPins: null };
  expect(
    standings({ rules: { variant: null }, bowlers: [{ name: 'Ann', carried }], nights: [night(rows)] }),
  ).toEqual(standings({ nights: [night(side('A', ['Ann', 150, { absent: 140 }, [7]]))] }));
});

describe('awards', () => {
  test('go by default to those with two thirds of the most games that a team has bowled, rounded up', () => {
    const a = side(
      'A',
      ['Ann', 100, 100, 100, null],
      ['Al', null, null, null, 300],
      ['Cy', 90, 90, 'absent', 'absent'],
    );
    expect(standings({ nights: [night(a)] }).awards.game).toEqual([{ name: 'Ann', value: 100 }]);
  });

  test('the most improved is found with the fraction', () => {
    const bowlers = [
      { name: 'Ann', enteringAverage: 162, carried: { totalPins: 17_600, games: 105 } },
      { name: 'Bo', enteringAverage: 170, carried: { totalPins: 15_810, games: 90 } },
      { name: 'Cy', carried: { totalPins: 18_000, games: 90 } },
    ];
    const { improvement } = standings({ bowlers, nights: [] }).awards;
    expect(improvement.map(({ name, value }) => `${name} ${value.toFixed(2)}`)).toEqual([
      'Bo 5.67',
      'Ann 5.62',
    ]);
  });
});

describe('spreadLanes', () => {
  test.each(Array.from({ length: 32 }, (_, i) => i + 1))(
    '%i teams have no pair of lanes more than three times',
    (count) => {
      const plain = roundRobin(Array.from({ length: count }, (_, i) => `Team ${i}`));
      const spread = spreadLanes(plain);
      expect(spread.map((matches) => matches.toSorted())).toEqual(plain.map((matches) => matches.toSorted()));
      for (const matches of spread) expect(matches.at(-1)).toHaveLength(2 - (count % 2));
      const visits = spread.flatMap((matches) =>
        matches.flatMap((teams, pair) => teams.map((team) => `${team} on ${pair}`)),
      );
      for (const visit of new Set(visits))
        expect(visits.filter((each) => each === visit).length).toBeLessThanOrEqual(3);
    },
  );

  test('puts a bye last, and says where a schedule is at fault', () => {
    expect(spreadLanes([[['A'], ['B', 'C']]])).toEqual([[['B', 'C'], ['A']]]);
    expect(refusal(() => spreadLanes([[['A', 7]]]))).toMatchObject({ night: 1, path: [0, 0, 1] });
    expect(refusal(() => spreadLanes([['A', 'B']])).details.reason).toBe('not-a-match');
  });
});

test('what teams carry stays in a part that has only a make-up left', () => {
  const nights = [
    { makeUp: true, part: 'First', matches: [] },
    { part: 'Second', matches: [] },
  ];
  const { parts } = standings({ teams: [{ name: 'A', carried: { won: 20 } }], nights });
  expect(parts.map(({ name, teams }) => [name, by(teams, 'won')])).toEqual([
    ['First', { A: 20 }],
    ['Second', {}],
  ]);
});
