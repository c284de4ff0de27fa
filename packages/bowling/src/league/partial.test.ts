import { deepFreeze } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import { night, side } from '../testing/league-sheets';
import { partialStandings, standings } from './index';

const by = (rows, field) => Object.fromEntries(rows.map((row) => [row.name, row[field]]));
const sound = [side('C', ['Cy', 200, 200]), side('D', ['Di', 100, 100])];
const b = side('B', ['Bo', 140, 140]);
const beside = (match) => partialStandings(deepFreeze({ nights: [{ matches: [match, sound] }] }));

test.each([
  ['a mistyped score', [side('A', ['Ann', 150, 1500]), b], 1],
  ['a game left out', [side('A', ['Ann', 150]), b], 1],
  ['a short line-up', [side('A', ['Ann', 150, 150], ['Al', 150, 150]), b], 2],
  ['a team with no games', [{ team: 'A' }, b], undefined],
  ['a forfeit that is mistyped', [{ team: 'A', forfeit: 'yes' }, b], undefined],
  [
    'an absentee with no average',
    [side('A', ['Ann', 'absent', 'absent'], ['Al', 1, 1]), side('B', ['Bo', 1, 1], ['Ed', 1, 1])],
    0,
  ],
])('%s holds its own match open, and no other', (_, match, annsGames) => {
  const { teams, bowlers, nights, problems } = beside(match);
  expect(problems).toHaveLength(1);
  expect(by(teams, 'won')).toEqual({ A: 0, B: 0, C: 3, D: 0 });
  expect(by(teams, 'lost')).toEqual({ A: 0, B: 0, C: 0, D: 3 });
  expect(by(teams, 'scratch')).toEqual({ A: 0, B: 0, C: 400, D: 200 });
  expect([by(bowlers, 'games').Ann, by(bowlers, 'games').Bo]).toEqual([annsGames, 2]);
  expect(nights[0].matches.map(([{ open }]) => open)).toEqual([true, false]);
});

test('a side that cannot be read is in no table, and a match that cannot be read has no sides', () => {
  const { teams, nights } = beside([7, b]);
  expect(nights[0].matches[0].map(({ team, open }) => [team, open])).toEqual([
    ['', true],
    ['B', true],
  ]);
  expect(by(teams, 'won')).toEqual({ B: 0, C: 3, D: 0 });
  for (const match of ['A v B', [], [7, 7]]) expect(beside(match).nights[0].matches[0]).toEqual([]);
});

test("a match that lacks an average through another's problem is open, until that is mended", () => {
  const later = night(side('A', ['Ann', 'absent'], ['Al', 200]), side('B', ['Bo', 100], ['Ed', 100]));
  const season = (score) => ({ nights: [night(side('A', ['Ann', score]), side('B', ['Bo', 100])), later] });
  const { nights, problems } = partialStandings(season(1500));
  expect([problems.length, nights[1].matches[0][0].open, nights[1].matches[0][0].points]).toEqual([
    1,
    true,
    0,
  ]);
  expect(by(partialStandings(season(150)).teams, 'won')).toEqual({ A: 4, B: 0 });
});

test.each([
  [7],
  [{ rules: { byeMargin: -1 }, nights: [night(...sound)] }],
  [{ bowlers: [{ name: 'Cy', enteringAverage: 1500 }], nights: [night(...sound)] }],
  [{ nights: [night(...sound), { date: 7, matches: [] }] }],
])('a problem above a match leaves the tables empty: %j', (season) => {
  const { problems, ...tables } = partialStandings(season);
  expect([problems.length, tables]).toEqual([1, standings({ nights: [] })]);
});

describe('in a handicap league', () => {
  const league = {
    rules: { handicap: { basis: 200, percent: 100 } },
    bowlers: [{ name: 'Bo', enteringAverage: 150 }],
  };
  const annMeetsBo = (score) => [side('A', ['Ann', score]), side('B', ['Bo', 160])];

  test('one whose only game is mistyped does not bowl as a newcomer the week after', () => {
    const { nights } = partialStandings({
      ...league,
      nights: [night(...annMeetsBo('100')), night(...annMeetsBo(180))],
    });
    expect(nights[1].matches[0][0]).toMatchObject({ open: true, held: true, points: 0 });
  });

  test("a name that is typed for someone else's adds no games, and decides nothing", () => {
    const matches = [annMeetsBo(180), [side('C', ['Ann', 100]), side('D', ['Di', 100])]];
    const { nights, bowlers } = partialStandings({ ...league, nights: [{ matches }] });
    expect(nights[0].matches.map(([{ open }]) => open)).toEqual([true, true]);
    expect(by(bowlers, 'totalPins').Ann).toBe(180);
  });
});

test('a held match sets no high, and makes no award easier to qualify for', () => {
  const week = (name, ...scores) => night(side('A', [name, ...scores]), side('B', ['Bo', 150, 150]));
  const { awards } = partialStandings({
    nights: [week('Ann', 200, 200, 200), week('Ann', 100, 1000), week('Sub', 250, 250)],
  });
  expect(awards.average.map(({ name }) => name)).toEqual(['Bo']);
  expect(awards.series).toEqual([{ name: 'Bo', value: 300 }]);
});
