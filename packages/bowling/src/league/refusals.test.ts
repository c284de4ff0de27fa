import { JUNK, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { standings } from './index';
import { night, side } from './league.model';

const [a, b] = [side('A', ['Ann', 100]), side('B', ['Bo', 100])];
const one = (...sides) => ({ nights: [night(...sides)] });
const ruled = (rules) => ({ rules, nights: [] });
const entered = (...bowlers) => ({ bowlers, nights: [] });
const handicap = { basis: 300, percent: 90 };
const NO_AVERAGE =
  'Night 1, team "A", "Ann", game 1: An absentee needs an average: give an enteringAverage or carried games in bowlers, or an average in the line-up';

// biome-ignore format: a line for each
test.each([
  [7, 'bad-season', 'A season must be an object, not 7'],
  [{}, 'bad-season', 'nights must be a list, not undefined'],
  [{ nights: [], rule: {} }, 'bad-option', 'An option must be one of rules, bowlers, nights, not "rule"'],
  [{ nights: [null] }, 'bad-season', 'Night 1: A night must be an object, not null'],
  [{ nights: [{}] }, 'bad-season', 'Night 1: matches must be a list, not undefined'],
  [{ nights: [{ date: 7, matches: [] }] }, 'bad-season', 'Night 1: A date must be a text, not 7'],
  [{ nights: [{ matches: [a] }] }, 'bad-season', 'Night 1: A match is a list of two teams, or of one for a bye'],
  [{ nights: [{ matches: ['AB'] }] }, 'bad-season', 'Night 1: A match is a list of two teams, or of one for a bye'],
  [one(), 'bad-season', 'Night 1: A match is a list of two teams, or of one for a bye'],
  [one(a, b, side('C', ['Cy', 1])), 'bad-season', 'Night 1: A match is a list of two teams, or of one for a bye'],
  [one('A'), 'bad-season', 'Night 1: A side of a match must be an object, not "A"'],
  [one({ team: 7 }), 'bad-player', 'Night 1: A name must be a text, not 7'],
  [one({ team: 'A' }), 'bad-season', 'Night 1, team "A": A team needs a lineup, scores or forfeit: true'],
  [one({ ...a, forfeit: 1 }), 'bad-option', 'Night 1, team "A": forfeit must be one of false, true, not 1'],
  [one({ ...a, scores: [1] }), 'bad-season', `Night 1, team "A": A team's scores and handicap follow from its line-up, so give one or the other`],
  [one({ ...a, handicap: 1 }), 'bad-season', `Night 1, team "A": A team's scores and handicap follow from its line-up, so give one or the other`],
  [one(side('A')), 'bad-season', 'Night 1, team "A": lineup must not be empty'],
  [one({ team: 'A', lineup: ['Ann'] }), 'bad-season', 'Night 1, team "A": A place in a line-up must be an object, not "Ann"'],
  [one(side('A', [undefined, 'vacant', 100])), 'bad-season', 'Night 1, team "A": A place needs a name, unless it is vacant all night'],
  [one(side('A', ['Ann'])), 'bad-season', 'Night 1, team "A", "Ann": scores must not be empty'],
  [one({ team: 'A', lineup: [{ name: 'Ann', scores: [1], average: 301 }] }), 'bad-figure', 'Night 1, team "A", "Ann": The average must be a whole number from 0 to 300, not 301'],
  [one(side('A', ['Ann', 1, 301])), 'bad-figure', 'Night 1, team "A", "Ann", game 2: A score must be a whole number from 0 to 300, not 301'],
  [one(side('A', ['Ann', { absent: true }])), 'bad-figure', 'Night 1, team "A", "Ann", game 1: An absent score must be a whole number from 0 to 300, not true'],
  [one(side('A', ['Ann', '150'])), 'bad-season', `Night 1, team "A", "Ann", game 1: A game is a score, a list of rolls, 'absent' or 'vacant', not "150"`],
  [one(side('A', ['Ann', 'absent']), b), 'no-average', NO_AVERAGE],
  [one(side('A', ['Ann', { absent: 100 }])), 'no-average', NO_AVERAGE],
  [{ rules: { handicap }, ...one(side('A', ['Ann', { absent: 100 }]), b) }, 'no-average', NO_AVERAGE],
  [{ nights: [{ matches: [[a], [side('A', ['Cy', 1])]] }] }, 'bad-season', 'Night 1, team "A": A team has one match a night'],
  [one(a, side('B', ['Ann', 1])), 'bad-season', 'Night 1, team "B", "Ann": This bowler already has a place that night, with "A"'],
  [one(a, side('B', ['Bo', 1, 1])), 'bad-season', `Night 1, team "A", "Ann": The match has 2 games, not 1; write 'absent' for a missed game, or [] for one to come`],
  [one({ team: 'A', scores: [1] }, side('B', ['Bo', 1, 1])), 'bad-season', `Night 1, team "A": The match has 2 games, not 1; write 'absent' for a missed game, or [] for one to come`],
  [one(a, side('B', ['Bo', 1], ['Cy', 1])), 'bad-season', 'Night 1, team "A": The other line-up has 2 places, not 1; a short one needs a vacancy'],
  [one({ team: 'B', scores: [1] }), 'bad-season', 'Night 1, team "B": With no opponent a team bowls against its average, so it needs a line-up'],
  [one(a, { team: 'B', scores: [301] }), 'bad-figure', 'Night 1, team "B", game 1: A score must be a whole number from 0 to 300, not 301'],
  [one(a, { team: 'B', scores: [[7]] }), 'bad-figure', 'Night 1, team "B", game 1: A score must be a whole number from 0 to 6000, not a list'],
  [{ rules: { handicap }, ...one(a, { team: 'B', scores: [1] }) }, 'bad-season', 'Night 1, team "B": A team known only by its scores needs its handicap'],
  ...['bowlerGame', 'bowlerSeries'].map((key) => [{ rules: { points: { [key]: 1 } }, ...one(a, { team: 'B', scores: [1] }) }, 'bad-season', 'Night 1, team "B": This league has points for bowlers, so a team needs a line-up']),
  ...[0.3, 101, '1'].map((game) => [ruled({ points: { game } }), 'bad-figure', `points.game must be whole or half points from 0 to 100, not ${JSON.stringify(game)}`]),
  [ruled({ byeMargin: -1 }), 'bad-figure', 'byeMargin must be a whole number from 0 to 300, not -1'],
  [ruled({ handicap: { ...handicap, per: 'all' } }), 'bad-option', 'per must be one of bowler, team, not "all"'],
  [ruled({ handicap: { basis: 880, percent: 90 } }), 'bad-option', "A basis of 880 is a team's, so the handicap needs per: 'team'"],
  [{ bowlers: {}, nights: [] }, 'bad-season', 'bowlers must be a list, not an object'],
  [entered('Ann'), 'bad-season', 'A bowler must be an object, not "Ann"'],
  [entered({ name: 'Ann' }, { name: 'Ann' }), 'bad-season', '"Ann" is in bowlers twice'],
  [entered({ name: 'Ann', enteringAverage: 1.5 }), 'bad-figure', '"Ann": The entering average must be a whole number from 0 to 300, not 1.5'],
  [entered({ name: 'Ann', carried: 7 }), 'bad-season', '"Ann": carried must be an object, not 7'],
  [entered({ name: 'Ann', carried: {} }), 'bad-figure', '"Ann": The carried games must be a whole number from 0 to 500000, not undefined'],
  [entered({ name: 'Ann', carried: { totalPins: 601, games: 2 } }), 'bad-figure', '"Ann": The carried totalPins must be a whole number from 0 to 600, not 601'],
  [one(side('A', ['Ann', ...Array(51).fill(1)])), 'too-large', 'Night 1, team "A", "Ann": scores can have 50 entries at most'],
  [one(side('A', ...Array(21).fill(['Ann', 1]))), 'too-large', 'Night 1, team "A": lineup can have 20 entries at most'],
])('refusal %#', (season, code, message) => {
  expect(refusal(() => standings(season))).toMatchObject({ code, message });
});

test('a refusal has its place as fields', () => {
  const nights = [night(a), night(side('A', ['Ann', 100, [7, 7]]))];
  const place = { night: 2, team: 'A', bowler: 'Ann', game: 2, frame: 1, ball: 2 };
  expect(refusal(() => standings({ nights }))).toMatchObject({ code: 'too-many-pins', ...place });
  expect(refusal(() => standings(entered({ name: 'Ann' }, { name: 'Ann' }))).bowler).toBe('Ann');
});

test('vacancies need not differ', () => {
  const vacant = [undefined, ...Array(50).fill('vacant')];
  expect(standings(one(side('A', vacant, vacant))).bowlers).toEqual([]);
});

test('a season past the limit is refused before any of it is read', () => {
  const codeOf = (nights) => refusal(() => standings({ nights: [null, ...nights] })).code;
  const sides = [side('A', ['Ann', ...Array(249_999).fill(1)]), { team: 'B', scores: Array(250_000) }];
  expect([codeOf([night(...sides)]), codeOf([night(...sides), night()])]).toEqual([
    'bad-season',
    'too-large',
  ]);
  expect(refusal(() => standings({ nights: Array(2 ** 32 - 1) })).message).toBe(
    'A season can have 500,000 games at most',
  );
});

test('junk anywhere is refused', () => {
  for (const junk of JUNK.filter((value) => value !== 99)) {
    refusal(() => standings(junk));
    refusal(() => standings({ nights: [junk] }));
    refusal(() => standings(one(junk)));
    refusal(() => standings(one(side('A', ['Ann', junk]))));
  }
});
