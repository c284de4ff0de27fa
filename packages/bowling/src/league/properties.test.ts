import { deepFreeze } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standings } from './index';
import { averageBefore, matchOf, seasons } from './league.model';

function holds(name, check) {
  const property = fc.property(fc.noShrink(seasons), (season) => {
    check(deepFreeze(season), standings(season));
  });
  test(name, () => fc.assert(property, { numRuns: 60 }));
}

holds('every night and every next average agrees with the plain model', (season, { nights, bowlers }) => {
  const expected = season.nights.map(({ matches }, i) => ({
    matches: matches.map((sides) => matchOf(season, i, sides)),
  }));
  expect(nights).toMatchObject(expected);
  for (const { name, average } of bowlers) expect(average).toBe(averageBefore(season, name, Infinity));
});

holds(
  'points won, lost and unearned add up to those at stake',
  ({ rules: { points }, nights }, { teams }) => {
    const { lineup } = nights[0].matches[0][0];
    const games = lineup[0].scores.length;
    const stake =
      games * points.game + points.series + lineup.length * (games * points.bowlerGame + points.bowlerSeries);
    expect(teams.map(({ won, lost, unearned }) => won + lost + unearned)).toEqual(
      Array(5).fill(stake * nights.length),
    );
  },
);

holds("the order of a night's matches and sides changes nothing", (season, result) => {
  const reverse = (nights) =>
    nights.map((night) => ({
      ...night,
      matches: night.matches.map((sides) => sides.toReversed()).reverse(),
    }));
  expect(standings({ ...season, nights: reverse(season.nights) })).toEqual({
    ...result,
    nights: reverse(result.nights),
  });
});

holds('a later night never changes an earlier one', (season, { nights }) => {
  expect(standings({ ...season, nights: season.nights.slice(0, -1) }).nights).toEqual(nights.slice(0, -1));
});

holds('the result is plain JSON', (_, result) => {
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});
