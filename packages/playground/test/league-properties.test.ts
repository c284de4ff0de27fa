// Random runs of the league page's edits, without a browser.
import fc from 'fast-check';
import { current, produce } from 'immer';
import { expect, test } from 'vitest';
import { arrivalsOf } from '../src/league/files/arrivals';
import { takeNights } from '../src/league/files/merge';
import { readFile } from '../src/league/files/reading';
import { NEW_LEAGUE, resultsOf } from '../src/league/league';
import { bowlApart, hasBegun, labelOf, lastBegun } from '../src/league/nights';
import { enterGame } from '../src/league/scores/changes';
import { nextRound, scheduleOf, weekOf } from '../src/league/scores/weeks';
import { join, leave, moveBowler, rename } from '../src/league/setup/roster';

const ROSTERS = { Owls: ['Ann', 'Bo'], Pins: ['Cy', 'Di'], Hawks: ['Ed', 'Flo'], Jays: ['Gus', 'Hal'] };
const TEAMS = Object.keys(ROSTERS);
const RULES = { handicap: { basis: 220, percent: 90 }, points: { bowlerGame: 1 }, enteringGames: 3 };
const EMPTY = { ...NEW_LEAGUE, rules: RULES, places: 2, games: 2 };
const SCHEDULE = scheduleOf({ teams: TEAMS.map((name) => ({ name })) });

const score = fc.integer({ min: 100, max: 220 });

/** The ways to write a date, where the league has the day or the month first. */
const SPELLINGS = [
  (date) => date.toJSON().slice(0, 10),
  // As a workbook gives it, and as its number there.
  (date) => date.toJSON(),
  (date) => `${date / 86_400_000 + 25_569}`,
  (date, dates) => date.toLocaleDateString(dates === 'day-first' ? 'en-GB' : 'en-US', { timeZone: 'UTC' }),
  (date) => `${date.getUTCDate()}-${date.toUTCString().slice(8, 11)}`,
  (date) => date.toUTCString().slice(0, 16),
];
const spelling = fc.constantFrom(...SPELLINGS);
const order = fc.constantFrom('day-first', 'month-first');

/** A season's matches, on Thursdays that run past New Year. Only a team's first bowler is ever absent. */
const season = fc
  .array(fc.tuple(fc.array(score, { minLength: 16, maxLength: 16 }), fc.subarray(TEAMS)), {
    minLength: 1,
    maxLength: 6,
  })
  .map((nights) =>
    nights.flatMap(([scores, short], night) =>
      SCHEDULE[night % 3].map((teams, match) => ({
        date: new Date(Date.UTC(2026, 11, 3 + 14 * night)),
        rows: teams.flatMap((team, seat) =>
          ROSTERS[team].map((name, row) => {
            const games =
              short.includes(team) && !row
                ? ['a', 'a']
                : scores.slice(8 * match + 4 * seat + 2 * row).slice(0, 2);
            return [team, teams[1 - seat], name, 150, ...games];
          }),
        ),
      })),
    ),
  );

function taken(league, matches, spell) {
  const titles = ['Date', 'Team', 'Opponent', 'Bowler', 'Entering average', 'Game 1', 'Game 2'];
  const rows = matches.flatMap(({ date, rows }) => rows.map((row) => [spell(date, league.dates), ...row]));
  const { season } = readFile({ name: '', choices: {}, sheets: [{ rows: [titles, ...rows] }] }, league);
  return produce(league, (draft) => takeNights(draft, season, arrivalsOf(season, league)));
}

test("taking the same file twice changes nothing, whatever its dates' spelling", () => {
  fc.assert(
    fc.property(season, order, spelling, spelling, score, (matches, dates, first, second, corrected) => {
      const once = taken({ ...EMPTY, dates }, matches, first);
      expect(taken(once, matches, second)).toEqual(once);
      // Nor does it undo what was done in the grid, where no match has the file's scores any more.
      const edited = produce(once, ({ nights }) => {
        for (const [side] of nights[0].matches)
          enterGame(side, { row: 1, game: 0, games: 2 }, `${corrected}`);
        nights[0].date = second(matches[0].date, dates);
        bowlApart(nights, nights.length - 1, 0, nights.length);
      });
      expect(taken(edited, matches, first)).toEqual(edited);
    }),
  );
});

test('a season taken in pieces, in any order, equals the season taken whole', () => {
  // The order of a night's matches is that in which they came.
  const resultOf = (league) => {
    const { nights, ...tables } = resultsOf(league);
    return {
      ...tables,
      nights: nights.map(({ matches }) => matches.toSorted(([a], [b]) => a.team.localeCompare(b.team))),
    };
  };
  const pieces = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 12, maxLength: 12 });
  const spellings = fc.array(spelling, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(season, order, pieces, spellings, (matches, dates, homes, spells) => {
      // A match is in one piece or in two.
      const pieced = spells.reduce(
        (league, spell, piece) => {
          const own = matches.filter((_, i) => homes[i].includes(piece));
          return own.length ? taken(league, own, spell) : league;
        },
        { ...EMPTY, dates },
      );
      const whole = resultOf(taken({ ...EMPTY, dates }, matches, SPELLINGS[0]));
      expect(whole.problems).toEqual([]);
      expect(resultOf(pieced)).toEqual(whole);
    }),
  );
});

const NAMES = ['Ann', 'ann', 'Ed', 'Sam', 'Tam', 'Owls', 'Kites', 'KITES'];
const pick = (list, at) => list[at % list.length];

function bowl(sides, { scores, name, at }) {
  for (const [i, side] of sides.entries())
    for (const [row, place] of side.lineup.entries())
      if (place.name) place.scores = scores.slice(4 * i + 2 * row).slice(0, 2);
  // A substitute who is on no roster.
  if (/am$/.test(name) && at % 2)
    Object.assign(sides[0].lineup[0], { name: `${name} ${sides[0].team}`, scores: scores.slice(0, 2) });
}

const EDITS = {
  week(league, step) {
    const schedule = scheduleOf(league);
    if (!schedule.length) return;
    const week = weekOf(league, schedule[nextRound(schedule, league)]);
    // A match is left blank at times.
    for (const [i, sides] of week.matches.entries()) if (i !== step.at % 3) bowl(sides, step);
    league.nights.push(week);
  },
  makeUp({ nights }, step) {
    const night = nights.findIndex(({ matches }) => !matches.every(hasBegun));
    if (night < 0) return;
    const match = nights[night].matches.findIndex((sides) => !hasBegun(sides));
    bowl(nights[bowlApart(nights, night, match, lastBegun(nights) + 1)].matches[0], step);
  },
  leave: (league, { list, at }) => league[list].length && leave(league, list, at % league[list].length),
  rename: (league, { list, at, name }) =>
    league[list].length && rename(league, list, at % league[list].length, name),
  move: (league, { at }) =>
    league.bowlers.length && moveBowler(league, at % league.bowlers.length, pick(league.teams, at)?.name),
  joinTeam: (league, { name }) => join(league, 'teams', { name }),
  joinBowler(league, { name, at, scores }) {
    const known = pick(resultsOf(current(league)).bowlers, at)?.name;
    join(league, 'bowlers', {
      name: (at % 3 && known) || name,
      team: pick(TEAMS, at),
      enteringAverage: scores[0],
    });
  },
};

test('roster changes and make-ups change no finished match, and no number of a week', () => {
  const step = fc.record({
    kind: fc.constantFrom('week', 'week', ...Object.keys(EDITS)),
    list: fc.constantFrom('bowlers', 'bowlers', 'teams'),
    at: fc.nat(50),
    name: fc.constantFrom(...NAMES),
    scores: fc.array(score, { minLength: 8, maxLength: 8 }),
  });
  const start = {
    ...EMPTY,
    teams: TEAMS.map((name) => ({ name })),
    bowlers: TEAMS.flatMap((team) =>
      ROSTERS[team].map((name, i) => ({ name, team, enteringAverage: 130 + 50 * i })),
    ),
  };
  // Every figure of each match that was bowled, without the names.
  const finished = (league) =>
    resultsOf(league).nights.flatMap(({ matches }, night) =>
      matches
        .filter((sides, i) => hasBegun(league.nights[night].matches[i]) && !sides[0].open)
        .map((sides) =>
          JSON.stringify(sides, (key, value) => (key === 'name' || key === 'team' ? undefined : value)),
        ),
    );
  fc.assert(
    fc.property(fc.array(step, { minLength: 6, maxLength: 16 }), (steps) => {
      let league = start;
      for (const step of steps) {
        const before = finished(league);
        league = produce(league, (draft) => void EDITS[step.kind](draft, step));
        expect(finished(league).slice(0, before.length)).toEqual(before);
      }
      const weeks = league.nights.flatMap(({ makeUp }, i) => (makeUp ? [] : labelOf(league.nights, i)));
      expect(weeks).toEqual(weeks.map((_, i) => `Week ${i + 1}`));
    }),
  );
});
