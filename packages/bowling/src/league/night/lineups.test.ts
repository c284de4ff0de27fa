import { describe, expect, test } from 'vitest';
import { night, side } from '../../testing/league-sheets';
import { standings } from '../index';

const handicap = { basis: 200, percent: 100 };
const bowlers = [...'abcdefgh'].map((name) => ({ name, enteringAverage: 150 }));
const bowl = (rules, ...sides) => standings({ rules, bowlers, nights: [night(...sides)] });
const recap = (...season) => bowl(...season).nights[0].matches[0];
const named = (rows, name) => rows.find((row) => row.name === name);

describe('a legal line-up', () => {
  const forfeits = (places, bowling, legalLineup) => {
    const rows = [...'abcde'].slice(0, places).map((name, i) => [name, i < bowling ? 150 : 'absent']);
    return recap({ legalLineup }, side('A', ...rows))[0].forfeit;
  };

  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [5, 4, 4],
  ])('of %i places has %i bowlers', (places, least, legalLineup) => {
    expect([forfeits(places, least, legalLineup), forfeits(places, least - 1, legalLineup)]).toEqual([
      false,
      true,
    ]);
  });

  test('counts the injured and those still bowling, and no vacancy or stated absence', () => {
    const [a] = recap({}, side('A', ['a', { injured: 99 }, [7], 'vacant', { absent: 140 }]));
    expect(a.forfeited).toEqual([false, false, true, true]);
  });

  test('is not made of absentees, however good', () => {
    const here = side('A', ['a', 140, 130, 150], ['b', 140, 140, 150], ['c', 140, 140, 150]);
    const away = side(
      'B',
      ['d', 300, 300, 300],
      ...['e', 'f'].map((name) => [name, 'absent', 'absent', 'absent']),
    );
    const { nights, teams, bowlers } = bowl({ points: { bowlerGame: 1 } }, here, away);
    expect(nights[0].matches[0]).toMatchObject([
      { winner: true, targets: [420, 420, 420], gamePoints: [1, 0, 1], points: 11, lost: 0, unearned: 2 },
      { winner: false, forfeit: true, targets: null, games: [0, 0, 0], points: 0, lost: 13 },
    ]);
    expect(named(teams, 'B')).toMatchObject({ scratch: 0, highGame: null });
    expect(named(bowlers, 'd')).toMatchObject({ games: 3, average: 300, highSeries: 900, points: 0 });
  });

  test('is judged game by game, and a forfeited game counts 0 in every series', () => {
    const rules = { handicap, points: { bowlerGame: 1, bowlerSeries: 1 } };
    const { nights, teams } = bowl(
      rules,
      side('A', ['a', 150, 150, 150]),
      side('B', ['b', 'absent', 200, 200]),
    );
    const [a, b] = nights[0].matches[0];
    expect(a).toMatchObject({
      targets: [140, null, null],
      gamePoints: [1, 0, 0],
      seriesPoints: 1,
      points: 4,
    });
    expect(b).toMatchObject({
      forfeit: false,
      forfeited: [true, false, false],
      games: [0, 250, 250],
      lost: 4,
    });
    expect(b.lineup).toMatchObject([
      { scores: [140, 200, 200], gamePoints: [0, 1, 1], seriesPoints: 0, lost: 2 },
    ]);
    expect([a.winner, b.winner]).toEqual([false, false]);
    expect(named(teams, 'B')).toMatchObject({ scratch: 400, highGame: 200, highSeries: null });
  });

  test("costs a game its team's handicap too, and leaves a place its series", () => {
    const rules = { handicap: { ...handicap, per: 'team' }, absentPenalty: 5, points: { bowlerSeries: 1 } };
    const [a] = recap(rules, side('A', ['a', 'absent', 300]), side('B', ['b', 100, 100]));
    expect(a).toMatchObject({ games: [0, 350], points: 3, lineup: [{ scores: [145, 300] }] });
  });

  test('is missed by both teams, and both lose', () => {
    const both = recap({}, side('A', ['a', 'absent']), side('B', ['b', 'vacant']));
    expect(both).toMatchObject(Array(2).fill({ winner: false, points: 0, lost: 2 }));
  });

  test('is not needed by bowlers who come for a team that forfeits', () => {
    const [, b] = recap({ points: { bowlerGame: 1, bowlerSeries: 2 } }, side('A', ['a', 150], ['b', 150]), {
      ...side('B', ['c', 200, 210]),
      forfeit: true,
    });
    expect(b).toMatchObject({ lost: 8, lineup: [{ scores: [200, 210], targets: null, points: 0, lost: 4 }] });
  });
});

describe('a substitute', () => {
  test('bowls off their own average, and has no series', () => {
    const owls = side('A', ['a', 160, 160, null], ['Sub', null, null, 185]);
    const { nights, bowlers } = bowl({ handicap }, owls, side('B', ['b', 150, 150, 150]));
    const [a] = nights[0].matches[0];
    expect(a.games).toEqual([210, 210, 200]);
    expect(a.lineup[1]).toMatchObject({ kinds: ['out', 'out', 'bowled'], games: [0, 0, 200], handicap: 15 });
    expect(named(bowlers, 'a')).toMatchObject({ games: 2, highSeries: null, highHandicapSeries: null });
  });

  test("takes the first free place, and a shared place's series goes to the team", () => {
    const rules = { points: { game: 0, series: 0, bowlerGame: 1, bowlerSeries: 5 } };
    const owls = side(
      'A',
      ['s', null, 150],
      ['a', 300, null],
      ['b', 150, 150],
      ['c', 100, null],
      ['t', null, 150],
    );
    const [a, b] = recap(rules, owls, side('B', ['d', 100, 100], ['e', 140, 140], ['f', 200, 200]));
    expect(a.lineup.map(({ points, lost }) => [points, lost])).toEqual([
      [1, 0],
      [1, 0],
      [7, 0],
      [0, 1],
      [0, 1],
    ]);
    expect([a.points, a.lost, b.lineup.map(({ points }) => points)]).toEqual([14, 7, [0, 0, 7]]);
  });

  test('may be on the roster of another team, which does not use them that night', () => {
    const { bowlers, nights } = bowl({}, side('A', ['a', 100], ['s', null]), side('B', ['s', 100]));
    expect(nights[0].matches[0][0].lineup[1]).toMatchObject({ average: 100, seriesPoints: 0, lost: 0 });
    expect(named(bowlers, 's')).toMatchObject({ team: 'B', games: 1, highSeries: 100 });
  });
});

describe('where both places are empty', () => {
  const rules = { points: { bowlerGame: 1, bowlerSeries: 1 } };
  const pointsOf = (first, second) =>
    recap(
      rules,
      side('A', ['a', ...first], ['b', ...second]),
      side('B', ['c', 100, 200], ['d', 'absent', 'absent']),
    )[0];

  // The team and the first place account for two thirds of each of these.
  test("the points go as the team's do", () => {
    expect(pointsOf([250, 150], ['vacant', { absent: 150 }])).toMatchObject({ points: 6, lost: 3 });
    expect(pointsOf([100, []], ['absent', 'absent'])).toMatchObject({ points: 1.5, lost: 1.5 });
  });

  test('but not the series, if one game of it was bowled', () => {
    expect(pointsOf([250, 250], ['absent', 100])).toMatchObject({ points: 7, lost: 2 });
  });
});

describe('a sheet may record', () => {
  const rowsOf = (rules, ...lineup) => recap({ legalLineup: 0, ...rules }, { team: 'A', lineup })[0].lineup;

  test('an injury, which counts for the team alone', () => {
    const { nights, bowlers } = bowl({ handicap }, side('A', ['a', 170, { injured: 173 }]));
    expect(nights[0].matches[0][0]).toMatchObject({
      games: [220, 223],
      lineup: [{ kinds: ['bowled', 'injured'] }],
    });
    expect(named(bowlers, 'a')).toMatchObject({
      games: 1,
      highGame: 170,
      highHandicapGame: 220,
      highSeries: null,
    });
  });

  test.each([undefined, handicap, { ...handicap, per: 'team' }])(
    'a handicap, whatever the rule: %j',
    (rule) => {
      const rows = rowsOf({ handicap: rule }, { name: 'a', scores: [170, 'absent'], handicap: -23 });
      expect(rows).toMatchObject([{ average: 150, handicap: -23, games: [147, 117] }]);
    },
  );

  test('a handicap, which then waits for no average', () => {
    const owls = { team: 'A', lineup: [{ name: 'New', scores: [170, []], handicap: 0 }] };
    expect(recap({ handicap }, owls, side('B', ['b', 100, []]))[0].gamePoints).toEqual([1, null]);
  });

  test("a vacancy's own average or handicap", () => {
    const rows = rowsOf(
      { handicap, vacancyScore: 130 },
      { scores: ['vacant', 'vacant'], average: 150 },
      { name: 'Vacant', scores: ['vacant', null], handicap: 5 },
      { name: 'New', scores: [null, []], average: 110 },
      { name: 'a', scores: [100, 'vacant'], average: 190, handicap: 1 },
    );
    expect(rows.map(({ average, games }) => [average, ...games])).toEqual([
      [150, 180, 180],
      [130, 135, 0],
      [110, 0, 90],
      [190, 101, 200],
    ]);
  });

  test('a vacancy in a three-ball game, once the rules give it a score', () => {
    expect(rowsOf({ variant: 'candlepin', vacancyScore: 80 }, { scores: ['vacant'] })[0].scores).toEqual([
      80,
    ]);
    expect(rowsOf({ variant: 'no-tap' }, { scores: ['vacant'] })[0].scores).toEqual([120]);
  });
});
