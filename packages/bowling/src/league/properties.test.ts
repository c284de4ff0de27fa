import { refusalOf } from '@games/core';
import { deepFreeze, JUNK } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seasons } from '../testing/league-seasons';
import { checkSeason, partialStandings, standings } from './index';
import { awardsOf, bowlerOf, matchOf, partsOf, shapeOf, tableOf } from './league.model';

function holds(name, check) {
  const property = fc.property(seasons, (season) => {
    check(deepFreeze(season), standings(season));
  });
  test(name, () => fc.assert(property));
}

holds('every match agrees with the plain model', (season, { nights }) => {
  const expected = season.nights.map(({ matches }, i) => ({
    matches: matches.map((sides) => matchOf(season, i, sides)),
  }));
  expect(nights).toMatchObject(expected);
});

holds('every table agrees with the plain model', (season, { teams, parts, bowlers }) => {
  expect(teams).toEqual(tableOf(season, [...season.nights.keys()], season.teams));
  expect(parts).toEqual(partsOf(season));
  expect(bowlers).toMatchObject(bowlers.map(({ name }) => bowlerOf(season, name)));
});

holds('the awards agree with the plain model', (season, { awards, bowlers }) => {
  const rounded = JSON.stringify(awards, (key, value) =>
    key === 'value' ? Number(value.toFixed(6)) : value,
  );
  const names = bowlers.map(({ name }) => name);
  expect(JSON.parse(rounded)).toEqual(awardsOf(season, names));
});

holds("a bowler's pins over games is their average, unless an entering one stands", (season, { bowlers }) => {
  for (const { name, totalPins, games, average } of bowlers) {
    const entering = season.bowlers.find((bowler) => bowler.name === name)?.enteringAverage;
    const stands = entering !== undefined && games < season.rules.enteringGames;
    expect(average).toBe(stands ? entering : games ? Math.floor(totalPins / games) : null);
  }
});

holds("a sound season's partial standings are its standings", (season, result) => {
  expect(JSON.stringify(partialStandings(season))).toBe(JSON.stringify({ ...result, problems: [] }));
});

holds('a field that is null is left out', (season, result) => {
  const withNulls = JSON.parse(JSON.stringify(season, (_, value) => value ?? null));
  expect(JSON.stringify(standings(withNulls))).toBe(JSON.stringify(result));
});

holds('points won, lost and unearned are all those at stake, once a match is over', (season, { nights }) => {
  const { game, series, bowlerGame, bowlerSeries } = season.rules.points;
  const shapes = season.nights.flatMap(({ matches }) => matches.map(shapeOf));
  for (const [i, sides] of nights.flatMap(({ matches }) => matches).entries()) {
    const { games, places } = shapes[i];
    const stake = games * game + series + places * (games * bowlerGame + bowlerSeries);
    const decided = sides.map(
      ({ points, pinPoints, lost, unearned }) => points - pinPoints + lost + unearned,
    );
    const won = sides.reduce((all, { points, pinPoints }) => all + points - pinPoints, 0);
    expect(Math.max(won, ...decided)).toBeLessThanOrEqual(stake);
    if (!sides[0].open) expect(decided).toEqual(sides.map(() => stake));
  }
});

holds("the order of a night's matches and sides changes nothing", (season, result) => {
  const reverse = (nights) =>
    nights.map((night) => ({
      ...night,
      matches: night.matches.map((sides) => sides.toReversed()).reverse(),
    }));
  const reversed = standings({ ...season, nights: reverse(season.nights) });
  expect(JSON.stringify({ ...reversed, nights: reverse(reversed.nights) })).toBe(JSON.stringify(result));
});

holds('a later night never changes an earlier one', (season, { nights }) => {
  const earlier = standings({ ...season, nights: season.nights.slice(0, -1) });
  expect(JSON.stringify(earlier.nights)).toBe(JSON.stringify(nights.slice(0, -1)));
});

test('the result is plain JSON', () => {
  for (const result of fc.sample(seasons, 30).map(standings))
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});

function pathsIn(value) {
  const keys = typeof value === 'object' ? Object.keys(value ?? {}) : [];
  return [[], ...keys.flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

const valueAt = (season, path) => path.reduce((value, key) => value[key], season);

/** A season with a few values replaced, each by junk or by another of its values. */
const spoilt = fc
  .tuple(
    seasons,
    fc.array(
      fc.tuple(
        fc.noBias(fc.nat()),
        fc.oneof(
          fc.record({ junk: fc.constantFrom(...JUNK, undefined, 'absent', 'A ', 'a', [], {}) }),
          fc.record({ from: fc.noBias(fc.nat()) }),
        ),
      ),
      { maxLength: 4 },
    ),
  )
  .map(([whole, changes]) => {
    const season = { ...whole, nights: whole.nights.slice(0, 1) };
    const copy = structuredClone(season);
    const paths = pathsIn(season).slice(1);
    const pathOf = (index) => paths[index % paths.length];
    const holders = changes.map(([to]) => valueAt(copy, pathOf(to).slice(0, -1)));
    for (const [i, [to, { junk, from }]] of changes.entries())
      holders[i][pathOf(to).at(-1)] = from === undefined ? junk : valueAt(season, pathOf(from));
    return copy;
  });

test('checkSeason begins with what standings throws, and each path leads into the season', () => {
  const verdicts = new Set();
  const property = fc.property(spoilt, (season) => {
    const problems = checkSeason(season);
    expect(problems[0]).toStrictEqual(refusalOf(() => standings(season)));
    for (const { path } of problems) expect(valueAt(season, path.slice(0, -1))).toBeInstanceOf(Object);
    verdicts.add(Math.min(problems.length, 2));
  });
  fc.assert(property, { numRuns: 4 * fc.readConfigureGlobal().numRuns });
  expect([...verdicts].sort()).toEqual([0, 1, 2]);
});

test('partialStandings never throws, and holds open each match that has a problem', () => {
  let held = 0;
  const property = fc.property(spoilt, (season) => {
    const { problems, ...result } = partialStandings(season);
    expect(problems).toEqual(checkSeason(season));
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
    if (problems.some(({ path }) => path[2] !== 'matches' || path.length < 4))
      return void expect(result).toEqual(standings({ nights: [] }));
    expect(result.nights.map(({ matches }) => matches.length)).toEqual(
      season.nights.map(({ matches }) => matches.length),
    );
    for (const { path } of problems)
      for (const side of result.nights[path[1]].matches[path[3]]) {
        expect(side).toMatchObject({ open: true, winner: false, points: 0, lost: 0, unearned: 0 });
        expect(side.finished).not.toContain(true);
        held++;
      }
  });
  fc.assert(property, { numRuns: 4 * fc.readConfigureGlobal().numRuns });
  expect(held).toBeGreaterThan(0);
});
