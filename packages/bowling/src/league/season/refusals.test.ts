import { readFileSync } from 'node:fs';
import { JUNK, refusal } from '@games/core/testing';
import { describe, expect, test } from 'vitest';
import { night, side } from '../../testing/league-sheets';
import { reasonsIn } from '../../testing/reasons';
import { checkSeason, standings } from '../index';

const [a, b] = [side('A', ['Ann', 100]), side('B', ['Bo', 100])];
const totals = { team: 'B', scores: [1] };
const one = (...sides) => ({ nights: [night(...sides)] });
const ann = (fields) => one({ team: 'A', lineup: [{ name: 'Ann', scores: [1], ...fields }] });
const absent = (...scores) => side('A', ['Ann', ...scores], ['Cy', ...scores.map(() => 100)]);
const pair = side('B', ['Bo', 100], ['Di', 100]);
const ruled = (rules, season = { nights: [] }) => ({ rules, ...season });
const entered = (...bowlers) => ({ bowlers, nights: [] });
const listed = (...teams) => ({ teams, nights: [] });
const carrying = (carried) => listed({ name: 'A', carried });
const handicap = { basis: 300, percent: 90 };
const pathsOf = (season) => checkSeason(season).map(({ path }) => path.join('.'));

const MATCH = 'nights.0.matches.0';
const [A, B, ANN] = [`${MATCH}.0`, `${MATCH}.1`, `${MATCH}.0.lineup.0`];
const [IN_A, IN_B, IN_ANN] = ['Night 1, team "A"', 'Night 1, team "B"', 'Night 1, team "A", "Ann"'];
const NEEDS_AVERAGE =
  'needs an average: give an enteringAverage or carried games in bowlers, or an average in the line-up';
const NOT_A_MATCH = 'Night 1: A match is a list of two teams, or of one for a bye';
const TWO_FORMS = `${IN_A}: A team's scores and handicap follow from its line-up, so give one or the other`;
const TWO_GAMES = "The match has 2 games, not 1; write 'absent' for a missed game, or [] for one to come";
const SIMILAR = 'differ only in case or spacing; spell them alike, or further apart';

// Under each code and reason: a season with that one problem, its path, its message and its other details.
// biome-ignore format: a line for each
const REFUSALS = {
  'bad-season not-an-object': [
    [7, '', 'A season must be an object, not 7', { given: '7' }],
    [{ nights: [null] }, 'nights.0', 'Night 1: A night must be an object, not null'],
    [one('A', b), A, 'Night 1: A side of a match must be an object, not "A"'],
    [one({ team: 'A', lineup: ['Ann'] }, b), ANN, `${IN_A}: A place in a line-up must be an object, not "Ann"`],
    [ruled(7), 'rules', 'rules must be an object, not 7'],
    [ruled({ points: 2 }), 'rules.points', 'points must be an object, not 2'],
    [ruled({ handicap: 90 }), 'rules.handicap', 'handicap must be an object, not 90'],
    [entered('Ann'), 'bowlers.0', 'A bowler must be an object, not "Ann"'],
    [listed('A'), 'teams.0', 'A team must be an object, not "A"'],
    [{ ...entered({ name: 'Ann', carried: 7 }), ...one(absent('absent')) }, 'bowlers.0.carried', '"Ann": carried must be an object, not 7'],
    [carrying(7), 'teams.0.carried', 'team "A": carried must be an object, not 7'],
  ],
  'bad-season not-a-list': [
    [{}, 'nights', 'nights must be a list, not undefined', { given: 'undefined' }],
    [{ nights: [{}] }, 'nights.0.matches', 'Night 1: matches must be a list, not undefined'],
    [{ bowlers: {}, nights: [] }, 'bowlers', 'bowlers must be a list, not an object'],
    [{ teams: 7, nights: [] }, 'teams', 'teams must be a list, not 7'],
    [one({ team: 'A', lineup: '' }, b), `${A}.lineup`, `${IN_A}: lineup must be a list, not ""`],
    [ann({ scores: 150 }), `${ANN}.scores`, `${IN_ANN}: scores must be a list, not 150`],
  ],
  'bad-season not-a-date': [[{ nights: [{ date: 7, matches: [] }] }, 'nights.0.date', 'Night 1: A date must be a text, not 7', { given: '7' }]],
  'bad-season not-a-match': [{ nights: [{ matches: [a] }] }, { nights: [{ matches: ['AB'] }] }, one(), one(a, b, side('C', ['Cy', 1]))].map((season) => [season, MATCH, NOT_A_MATCH]),
  'bad-season empty-side': [[one({ team: 'A' }, b), A, `${IN_A}: A team needs a lineup, scores or forfeit: true`]],
  'bad-season empty-lineup': [[one(side('A'), b), `${A}.lineup`, `${IN_A}: lineup must not be empty`]],
  'bad-season lineup-and-totals': [
    [one({ ...a, scores: [1] }), `${A}.scores`, TWO_FORMS],
    [one({ ...a, handicap: 1 }), `${A}.handicap`, TWO_FORMS],
  ],
  'bad-season nameless-place': [100, 'absent', [7]].map((game) => [one(side('A', [undefined, 'vacant', game])), `${ANN}.name`, `${IN_A}: A place needs a name, unless it is vacant or has yet to bowl`]),
  'bad-season not-a-league-game': [[one(side('A', ['Ann', '150'])), `${ANN}.scores.0`, `${IN_ANN}, game 1: A game is a score, a list of rolls, 'absent', 'vacant' or null, not "150"`, { given: '"150"' }]],
  'bad-season vacancy-score-needed': ['candlepin', 'duckpin', 'five-pin'].map((variant) => [ruled({ variant }, one(side('A', [undefined, 'vacant']))), `${ANN}.scores.0`, `${IN_A}, game 1: This variant has no usual score for a vacancy, so the rules need a vacancyScore`]),
  'bad-season team-meets-itself': [[one(a, side('A', ['Cy', 1])), `${B}.team`, `${IN_A}: A team cannot meet itself`]],
  'bad-season bowler-bowls-twice': [
    [one(side('A', ['Ann', 1, null], ['Cy', null, 1]), side('B', ['Ann', 1, 1])), `${B}.lineup.0.name`, `${IN_B}, "Ann": This bowler already has a place that night, with "A"`, { otherTeam: 'A' }],
    [{ nights: [{ matches: [[a], [side('A', ['Ann', 1], ['Ann', 1])]] }] }, 'nights.0.matches.1.0.lineup.1.name', `${IN_ANN}: This bowler already has a place that night, with "A"`],
  ],
  'bad-season games-missing': [
    [one(a, side('B', ['Bo', 1, 1])), `${ANN}.scores`, `${IN_ANN}: ${TWO_GAMES}`, { games: 2, found: 1 }],
    [one(side('A', ['Ann', 1, 1]), totals), `${B}.scores`, `${IN_B}: ${TWO_GAMES}`],
  ],
  'bad-season places-missing': [
    [one(a, pair), `${A}.lineup`, `${IN_A}, game 1: The match has 2 places, not 1; a short line-up needs a vacancy`, { places: 2, found: 1 }],
    [one(side('A', ['Ann', 1, null], ['Cy', 1, 1])), `${A}.lineup`, `${IN_A}, game 2: The match has 2 places, not 1; a short line-up needs a vacancy`],
    [one(side('A', ['Ann', null, 1], ['Cy', 1, 1])), `${A}.lineup`, `${IN_A}, game 1: The match has 2 places, not 1; a short line-up needs a vacancy`],
    [one(side('A', ['Ann', null])), `${A}.lineup`, `${IN_A}, game 1: The match has 1 place, not 0; a short line-up needs a vacancy`],
  ],
  'bad-season team-handicap-needed': [[ruled({ handicap }, one(a, totals)), `${B}.handicap`, `${IN_B}: A team known only by its scores needs its handicap`]],
  'bad-season points-need-lineup': ['bowlerGame', 'bowlerSeries'].map((key) => [ruled({ points: { [key]: 1 } }, one(a, totals)), `${B}.scores`, `${IN_B}: This league has points for bowlers, so a team needs a line-up`]),
  'bad-season bowler-listed-twice': [[entered({ name: 'Ann' }, { name: 'Ann' }), 'bowlers.1.name', '"Ann": This name is among the bowlers twice']],
  'bad-season team-listed-twice': [[listed({ name: 'A' }, { name: 'A' }), 'teams.1.name', 'team "A": This name is among the teams twice']],
  'bad-season similar-names': [
    [{ ...entered({ name: 'ann', enteringAverage: 200 }), ...one(absent('absent')) }, `${ANN}.name`, `${IN_A}: "Ann" and "ann" ${SIMILAR}`, { name: 'Ann', otherName: 'ann' }],
    [one(side('A', ['Jo Ann', 1], [' Jo \u00a0Ann ', null])), `${A}.lineup.1.name`, `${IN_A}: " Jo \u00a0Ann " and "Jo Ann" ${SIMILAR}`],
    [{ ...listed({ name: '\u00c9' }), ...one({ ...a, team: 'E\u0301' }) }, `${A}.team`, `Night 1: "E\u0301" and "\u00c9" ${SIMILAR}`],
    [{ nights: ['First', 'first'].map((part) => ({ part, matches: [] })) }, 'nights.1.part', `Night 2: "first" and "First" ${SIMILAR}`],
  ],
  'no-average no-average': [
    [one(absent('absent'), pair), `${ANN}.scores.0`, `${IN_ANN}, game 1: An absentee ${NEEDS_AVERAGE}`, { kind: 'absent' }],
    [one(absent('vacant', { absent: 100 }, 'absent')), `${ANN}.scores.1`, `${IN_ANN}, game 2: An absentee ${NEEDS_AVERAGE}`],
    [ruled({ handicap }, one(absent({ injured: 100 }), pair)), `${ANN}.scores.0`, `${IN_ANN}, game 1: An injured bowler ${NEEDS_AVERAGE}`, { kind: 'injured' }],
    [ruled({ handicap: { ...handicap, per: 'team' } }, one({ team: 'A', lineup: [{ name: 'Ann', scores: [{ injured: 1 }], handicap: 1 }] }, b)), `${ANN}.scores.0`, `${IN_ANN}, game 1: An injured bowler ${NEEDS_AVERAGE}`],
  ],
  'bad-player not-a-name': [
    [one({ ...a, team: 7 }, b), `${A}.team`, 'Night 1: A name must be a text, not 7'],
    [ann({ name: 7 }), `${ANN}.name`, `${IN_A}: A name must be a text, not 7`],
    [entered({}), 'bowlers.0.name', 'A name must be a text, not undefined'],
    [{ nights: [{ part: 1, matches: [] }] }, 'nights.0.part', 'Night 1: A name must be a text, not 1'],
  ],
  'bad-option not-a-choice': [
    [one({ team: 'A', forfeit: 'false' }), `${A}.forfeit`, `${IN_A}: forfeit must be one of false, true, not "false"`],
    [{ nights: [{ rollOff: 0, matches: [] }] }, 'nights.0.rollOff', 'Night 1: rollOff must be one of false, true, not 0'],
    [ruled({ bye: 'lost' }), 'rules.bye', 'bye must be one of earned, won, not "lost"'],
    [ruled({ handicap: { basis: 880, percent: 90, per: 'all' } }), 'rules.handicap.per', 'per must be one of bowler, team, not "all"'],
  ],
  'bad-figure not-a-percent': [[ruled({ absentPenalty: { percent: 0.1 } }), 'rules.absentPenalty.percent', 'The percent must be 0 or from 1 to 100, such as 90, not 0.1']],
  'bad-option team-basis': [[ruled({ handicap: { basis: 301, percent: 90 } }), 'rules.handicap.basis', "A basis of 301 is a team's, so the handicap needs per: 'team'", { basis: 301 }]],
  'bad-figure not-points': [
    ...[0.3, 100.5, '1'].map((game) => [ruled({ points: { game } }), 'rules.points.game', `points.game must be whole or half points from 0 to 100, not ${JSON.stringify(game)}`, { most: 100, given: JSON.stringify(game) }]),
    [carrying({ won: -1, pinPoints: 2 }), 'teams.0.carried.won', 'team "A": The carried won must be whole or half points from 0 to 1000000000, not -1'],
    [carrying({ won: 1, pinPoints: 2 }), 'teams.0.carried.pinPoints', 'team "A": The carried pinPoints must be whole or half points from 0 to 1, not 2'],
    [carrying({ pinPoints: 2 }), 'teams.0.carried.pinPoints', 'team "A": The carried pinPoints must be whole or half points from 0 to 0, not 2'],
  ],
  'bad-figure out-of-range': [
    [one({ team: 'A', lineup: [{ name: 'Ann', scores: [{ injured: 1 }], average: 301 }] }), `${ANN}.average`, `${IN_ANN}: The average must be a whole number from 0 to 300, not 301`],
    [ann({ handicap: -301 }), `${ANN}.handicap`, `${IN_ANN}: The handicap must be a whole number from -300 to 300, not -301`],
    [ann({ scores: ['absent', 301] }), `${ANN}.scores.1`, `${IN_ANN}, game 2: A score must be a whole number from 0 to 300, not 301`],
    [ann({ scores: [{ absent: true }] }), `${ANN}.scores.0.absent`, `${IN_ANN}, game 1: An absent score must be a whole number from 0 to 300, not true`],
    [ann({ scores: [{ injured: 301 }] }), `${ANN}.scores.0.injured`, `${IN_ANN}, game 1: An injured score must be a whole number from 0 to 300, not 301`],
    [one(pair, { team: 'A', scores: [601] }), `${B}.scores.0`, `${IN_A}, game 1: A score must be a whole number from 0 to 600, not 601`],
    [one(a, { team: 'B', scores: [null] }), `${B}.scores.0`, `${IN_B}, game 1: A score must be a whole number from 0 to 6000, not null`],
    [one(a, { ...totals, handicap: 6001 }), `${B}.handicap`, `${IN_B}: The handicap must be a whole number from -6000 to 6000, not 6001`],
    [ruled({ byeMargin: '5' }), 'rules.byeMargin', 'byeMargin must be a whole number from 0 to 300, not "5"'],
    [ruled({ legalLineup: 21 }), 'rules.legalLineup', 'legalLineup must be a whole number from 0 to 20, not 21'],
    [ruled({ variant: 'five-pin', vacancyScore: 451 }, one(side('A', [undefined, 'vacant']))), 'rules.vacancyScore', 'vacancyScore must be a whole number from 0 to 450, not 451'],
    [ruled({ points: { pinsPerPoint: 0 } }), 'rules.points.pinsPerPoint', 'points.pinsPerPoint must be a whole number from 1 to 9000, not 0'],
    [{ ...entered({ name: 'Ann', enteringAverage: 1.5 }), ...one(absent('absent')) }, 'bowlers.0.enteringAverage', '"Ann": The entering average must be a whole number from 0 to 300, not 1.5'],
    [entered({ name: 'Ann', carried: { totalPins: 900 } }), 'bowlers.0.carried.games', '"Ann": The carried games must be a whole number from 0 to 500000, not undefined'],
    [entered({ name: 'Ann', carried: { totalPins: 601, games: 2 } }), 'bowlers.0.carried.totalPins', '"Ann": The carried totalPins must be a whole number from 0 to 600, not 601'],
    [carrying({ total: 0.5 }), 'teams.0.carried.total', 'team "A": The carried total must be a whole number from 0 to 1000000000, not 0.5'],
  ],
  'too-large list-too-long': [
    [ann({ scores: Array(51).fill(1) }), `${ANN}.scores`, `${IN_ANN}: scores can have 50 entries at most`, { most: 50 }],
    [one(side('A', ...Array(21).fill(['Ann', 1]))), `${A}.lineup`, `${IN_A}: lineup can have 20 entries at most`],
    [{ nights: Array(2 ** 32 - 1) }, 'nights', 'nights can have 500000 entries at most'],
  ],
  'too-large season-too-large': [[{ nights: [{ matches: Array(2 ** 32 - 1) }] }, 'nights', 'A season can have 500,000 games at most', { most: 500_000 }]],
};

test.each(Object.keys(REFUSALS))('%s is the one problem, and says where', (title) => {
  const [code, reason] = title.split(' ');
  for (const [season, path, message, facts] of REFUSALS[title]) {
    const { name: _, ...thrown } = refusal(() => standings(season)).toJSON();
    expect({ ...thrown, path: thrown.path.join('.') }).toMatchObject({
      code,
      message,
      path,
      details: { reason },
    });
    if (facts) expect(thrown.details).toStrictEqual({ reason, ...facts });
    expect(checkSeason(season)).toEqual([thrown]);
  }
});

test('every reason is tried above', () => {
  const reasons = reasonsIn(readFileSync(new URL('refusals.ts', import.meta.url), 'utf8'));
  expect(Object.keys(REFUSALS).map((title) => title.split(' ')[1])).toEqual(expect.arrayContaining(reasons));
});

test('a refusal of rolls has its place as fields, and its path leads to the ball', () => {
  const nights = [night(a), night(side('A', ['Ann', 100, [7, 7]]))];
  expect(refusal(() => standings({ nights }))).toMatchObject({
    code: 'too-many-pins',
    ...{ night: 2, team: 'A', bowler: 'Ann', game: 2, frame: 1, ball: 2 },
    path: ['nights', 1, 'matches', 0, 0, 'lineup', 0, 'scores', 1, 1],
  });
});

describe('checkSeason', () => {
  test('names each unknown field, at every level', () => {
    const x = 1;
    const lineup = [
      {
        name: 'Ann',
        scores: [
          { absent: 1, x },
          { injured: 1, absent: 1 },
          { score: 1, x },
        ],
        x,
      },
    ];
    const problems = checkSeason({
      x,
      y: undefined,
      rules: { x, handicap: { ...handicap, x }, points: { x } },
      teams: [{ name: 'A', x, carried: { x } }],
      bowlers: [{ name: 'Ann', x, carried: { totalPins: 1, games: 1, x } }],
      nights: [{ x, matches: [[{ team: 'A', x, lineup }]] }],
    });
    // biome-ignore format: a line for each part of the season
    expect(problems.map(({ path }) => path.join('.'))).toEqual([
      'x', 'y',
      'rules.x', 'rules.handicap.x', 'rules.points.x',
      'teams.0.x', 'teams.0.carried.x',
      'bowlers.0.x', 'bowlers.0.carried.x',
      'nights.0.x', `${A}.x`, `${ANN}.x`, `${ANN}.scores.0.x`, `${ANN}.scores.1.injured`, `${ANN}.scores.2.x`,
    ]);
    for (const { code, message, path } of problems)
      expect([code, message]).toEqual(['unknown-field', expect.stringContaining(`"${path.at(-1)}"`)]);
  });

  test('goes on past each problem', () => {
    const nights = [
      night(side('A', ['Ann', 301, -1], ['Cy', 1], ['Ed', 1])),
      7,
      night(side('A', ['Flo', 'absent'], ['Ann', 'absent'], ['Cy', 1], ['Ed', 1])),
    ];
    expect(pathsOf({ rules: { byeMargin: -1, handicap: { basis: 200 } }, nights })).toEqual([
      'rules.handicap.percent',
      'rules.byeMargin',
      `${ANN}.scores.0`,
      `${ANN}.scores.1`,
      `${A}.lineup.1.scores`,
      `${A}.lineup.2.scores`,
      'nights.1',
      'nights.2.matches.0.0.lineup.0.scores.0',
    ]);
  });

  test('takes no two refused names for the same', () => {
    expect(pathsOf(one({ ...a, team: 7 }, { ...a, team: 7 }))).toEqual([`${A}.team`, `${B}.team`]);
    expect(pathsOf(one({ ...a, team: 7 }, { ...a, team: 'B' }))).toEqual([`${A}.team`]);
    expect(pathsOf(entered({}, {}))).toEqual(['bowlers.0.name', 'bowlers.1.name']);
  });

  test('asks for no average that only a refused side would need', () => {
    expect(pathsOf(one(absent({ absent: 100 }), 7))).toEqual([B]);
  });

  test('judges no score without a variant', () => {
    expect(pathsOf(ruled({ variant: 'fivepin' }, ann({ scores: [450] })))).toEqual(['rules.variant']);
  });

  test('lets pass an error that is no refusal', () => {
    const scores = [
      {
        get absent() {
          throw new TypeError('Broken');
        },
      },
    ];
    expect(() => checkSeason(ann({ scores }))).toThrow(TypeError);
  });
});

test('vacancies need not differ, and neither need names that differ in more than case or spacing', () => {
  const vacant = [undefined, ...Array(50).fill('vacant')];
  expect(standings(one(side('A', vacant, vacant))).bowlers).toEqual([]);
  expect(checkSeason(one(side('A', ['Al An', 1], ['Alan', 1], ['A', 1])))).toEqual([]);
});

test('a season past the limit is refused before any of it is read', () => {
  const isTooLarge = (...nights) => refusal(() => standings({ nights: [null, ...nights] })).path.length === 1;
  const full = night(side('A', ['Ann', ...Array(249_999).fill(1)]), { team: 'B', scores: Array(250_000) });
  expect([isTooLarge(full), isTooLarge(full, night())]).toEqual([false, true]);
  // The forfeit is filled out to 50 games.
  const forfeit = (games) => night({ team: 'A', scores: Array(games) }, { team: 'B', forfeit: true });
  expect([isTooLarge(forfeit(499_949)), isTooLarge(forfeit(499_950))]).toEqual([false, true]);
});

test('junk anywhere is refused', () => {
  for (const junk of JUNK.filter((value) => value !== 99)) {
    refusal(() => standings(junk));
    refusal(() => standings({ nights: [junk] }));
    refusal(() => standings(one(junk)));
    refusal(() => standings(one(side('A', ['Ann', junk]))));
  }
});
