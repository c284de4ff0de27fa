import { format, legalRolls, parse, VARIANTS } from '@games/bowling';
import { standings } from '@games/bowling/league';
import { JUNK } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import released from '../../saves/2.0.0.json';
import * as files from '../index';

const { gamesTable, readLeague, readScores, seasonTable, toCsv } = files;
// Scores that are few and round often add up to each other.
const score = fc.oneof(fc.nat(300), fc.constantFrom(50, 100, 150));
const choices = fc.array(fc.noBias(fc.nat(99)), { minLength: 1, maxLength: 60, size: 'max' });

/** The rolls that these choices make, up to the end of the game. */
function rollsOf(choices, variant) {
  const rolls = [];
  for (const choice of choices) {
    const legal = legalRolls(rolls, { variant });
    if (legal.length) rolls.push(legal[choice % legal.length]);
  }
  // A no-tap strike is written X, whatever fell.
  return parse(`${format(rolls, { variant })} |`, { variant });
}

test('games read back the same', () => {
  const game = fc.record({
    night: fc.constantFrom(null, '2027-01-07', '2027-01-14', 'Week 3'),
    game: fc.oneof(score, choices),
  });
  const names = fc.shuffledSubarray(['Zoë', 'Lee, Bo', '=1+1', '"Ace"', '7', 'Total', 'Blind'], {
    minLength: 1,
  });
  const lists = fc.array(fc.array(game, { minLength: 1, maxLength: 4 }), { minLength: 7, maxLength: 7 });
  fc.assert(
    fc.property(fc.constantFrom(...VARIANTS), names, lists, fc.boolean(), (variant, names, lists, inRows) => {
      const bowlers = names.map((name, i) => ({
        name,
        games: lists[i].map(({ night, game }) => ({
          night: inRows ? lists[i][0].night : night,
          game: Array.isArray(game) ? rollsOf(game, variant) : { score: game },
          ...(inRows && { line: i + 2 }),
        })),
      }));
      expect(readScores(toCsv(gamesTable(bowlers, { variant })))).toMatchObject({
        errors: [],
        variant,
        bowlers,
      });
    }),
  );
});

test('a sheet of one variant is not read as another', () => {
  const sheet = toCsv(gamesTable([{ name: 'Ann', games: [{ game: [10] }] }], { variant: 'candlepin' }));
  expect(() => readScores(sheet, { variant: 'ten-pin' })).toThrow('are candlepin, not ten-pin');
  expect(readScores(`${sheet}Bo,X,duckpin`)).toMatchObject({
    bowlers: [{ name: 'Ann' }],
    errors: [{ line: 3 }],
  });
});

test('a night stays a row, so that its series reads back', () => {
  const { bowlers } = readScores('Name,G1,G2,G3,G4\nAnn,150,160,170,180\nAnn,200,210,,');
  expect(readScores(toCsv(gamesTable(bowlers))).bowlers[0].stats).toEqual(bowlers[0].stats);
});

const tupleOf = (length, itemOf) => fc.tuple(...Array.from({ length }, (_, i) => itemOf(i)));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

function sideOf(team, places, games, variant) {
  const rolls = choices.map((each) => rollsOf(each, variant));
  const game = fc.oneof(
    { arbitrary: score.map((score) => ({ score })), weight: 6 },
    rolls,
    fc.constantFrom('absent', 'vacant', { absent: 140 }, { injured: 5 }, []),
  );
  const handicap = fc.integer({ min: -9, max: 90 });
  const place = (i) =>
    fc
      .record({
        scores: tupleOf(games, () => game),
        average: maybe(score),
        handicap: maybe(handicap),
        kind: fc.nat(7),
      })
      .map(({ kind, scores, average, handicap }) => {
        const row = { name: `${team} ${i}`, scores, handicap };
        if (kind === 1) return [{ scores: scores.map(() => 'vacant'), average }];
        if (kind === 2) return [{ scores: scores.map(() => []) }];
        if (kind === 3 && !scores.includes('vacant')) return [{ ...row, average }];
        if (kind !== 4 || games < 2) return [row];
        const substitute = {
          name: `${team} sub ${i}`,
          scores: scores.map(() => null).with(-1, { score: 99 }),
        };
        return [{ ...row, scores: scores.with(-1, null) }, substitute];
      });
  const lineup = tupleOf(places, place).map((rows) => rows.flat());
  const scores = tupleOf(games, () => fc.oneof(fc.nat(300 * places), rolls));
  return fc.oneof(
    { arbitrary: fc.record({ team: fc.constant(team), lineup }), weight: 6 },
    fc.record({ team: fc.constant(team), lineup, forfeit: fc.constant(true) }),
    fc.record({ team: fc.constant(team), scores, handicap }),
    fc.constant({ team, forfeit: true }),
  );
}

function seasonOf(variant) {
  const match = (teams) =>
    fc
      .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 4 }), fc.constantFrom(2, 2, 1))
      .chain(([places, games, sides]) => tupleOf(sides, (i) => sideOf(teams[i], places, games, variant)))
      // A match that nobody bowls takes its length from the others, and its rows are filled out to that.
      .filter((sides) => sides.some(({ forfeit }) => !forfeit) || sides.every(({ lineup }) => !lineup));
  const night = fc.record({
    date: fc.constantFrom('2027-01-07', '2027-01-14', '2026-12-31', '1/2/2027', 'Finals'),
    part: maybe(fc.constantFrom('Autumn', 'Spring')),
    rollOff: maybe(fc.constant(true)),
    makeUp: maybe(fc.constant(true)),
    matches: fc.tuple(match(['Owls', 'Pins']), match(['Total', '7'])),
  });
  const names = ['Owls', 'Pins', 'Total', '7', 'Reserve'].flatMap((team) =>
    [0, 1, 2].map((i) => `${team} ${i}`),
  );
  return fc.record({
    rules: fc.constant({ variant, vacancyScore: 100, handicap: { basis: 210, percent: 90 } }),
    bowlers: tupleOf(names.length, (i) => fc.record({ name: fc.constant(names[i]), enteringAverage: score })),
    nights: fc.array(night, { minLength: 1, maxLength: 3 }),
  });
}

test('a season reads back the same', () => {
  fc.assert(
    fc.property(fc.constantFrom(...VARIANTS).chain(seasonOf), (season) => {
      const { variant: _, ...rules } = season.rules;
      const league = readLeague(toCsv(seasonTable(season)), { rules });
      const byName = ({ bowlers }) => bowlers.toSorted((a, b) => a.name.localeCompare(b.name));
      expect([league.errors, league.season.nights, byName(league.season)]).toEqual([
        [],
        season.nights,
        byName(season),
      ]);
      expect([league.standings.teams, league.standings.nights]).toEqual([
        standings(season).teams,
        standings(season).nights,
      ]);
    }),
  );
});

test('the layouts and sheets of 2.0.0 read as they did', () => {
  const gamesOf = ({ bowlers }) =>
    Object.fromEntries(
      bowlers.map(({ name, games }) => [name, games.map(({ night, total }) => `${night} ${total}`)]),
    );
  for (const { text, games, ...options } of [...released.layouts, ...released.games])
    expect(gamesOf(readScores(text, options))).toEqual(games);
  const { text, layout, season } = released.league;
  for (const options of [{}, { layout }]) {
    const league = readLeague(text, { ...options, rules: season.rules });
    expect([league.errors, league.season]).toEqual([[], season]);
  }
});

test('what a sheet has no place for is refused', () => {
  expect(() => seasonTable({ teams: [{ name: 'A', carried: { won: 3 } }], nights: [] })).toThrow(
    expect.objectContaining({ path: ['teams', 0, 'carried'] }),
  );
  for (const [team, name] of [
    ['Bye', 'Ann'],
    ['Owls', 'Blind'],
  ])
    expect(() =>
      seasonTable({ nights: [{ matches: [[{ team, lineup: [{ name, scores: [150] }] }]] }] }),
    ).toThrow('is no name');
});

test.each(Object.entries(files).filter(([name]) => /Table$|^toCsv|^describe/.test(name)))(
  '%s refuses junk',
  (_, write) => {
    for (const junk of [...JUNK, undefined]
      .filter((each) => !Array.isArray(each))
      .flatMap((each) => [each, [each]]))
      expect(() => write(junk)).toThrow(expect.objectContaining({ name: 'RulesError' }));
  },
);
