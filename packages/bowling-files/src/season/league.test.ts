import { standings } from '@games/bowling/league';
import { expect, test } from 'vitest';
import { bowlersTable, openFile, readLeague, recapTable, teamsTable, toCsv } from '../index';
import { csv, SHAPES, workbook } from '../testing/files';
import { NIGHTS, SHEET } from '../testing/league';

const rules = { handicap: { basis: 200, percent: 90 } };
const EXPECTED = standings({ rules, nights: NIGHTS });
const [HEADER, ...ROWS] = SHEET;

function expectClean(source, expected = EXPECTED) {
  const league = readLeague(source, { rules });
  expect([league.errors, league.warnings]).toEqual([[], []]);
  expect(league.standings).toEqual(expected);
  expect(standings(league.season)).toEqual(expected);
}

const withColumn = (column, title, cellOf) =>
  csv([HEADER.with(column, title), ...ROWS.map((row, i) => row.with(column, cellOf(row, i)))]);
const isFirstNight = ([date]) => date.endsWith('07');

test.each(Object.entries(SHAPES))('a sheet with %s is its season', (_, shape) => expectClean(shape(SHEET)));

test('a workbook is its season', async () => {
  const dated = ROWS.map((row) => row.with(0, new Date(row[0])));
  expectClean(await openFile(workbook({ League: [HEADER, ...dated] })));
});

test.each([
  ['1/7/2027', '1/14/2027'],
  ['07/01/27', '14/01/27'],
  ['7.1.2027', '14.01.2027'],
  ['Thu 7 Jan 2027', '14-Jan-27'],
  ['January 7, 2027', '2027/01/14 19:30'],
  ['46394', '20270114'],
])('dates may be spelt %s and %s, and the newest may come first', (first, second) => {
  const spelt = (night, date) =>
    ROWS.filter((row) => isFirstNight(row) === night).map((row) => row.with(0, `"${date}"`));
  expectClean(csv([HEADER, ...spelt(false, second), ...spelt(true, first)]));
});

test('teams may be paired by lane or by match, and cells may be left blank as above', () => {
  const LANES = [3, 3, 4, 4, 5, 5, 2, 2, 1, 1];
  expectClean(withColumn(2, 'Lane', (_, i) => LANES[i]));
  expectClean(withColumn(2, 'Match', (_, i) => Math.ceil(LANES[i] / 2)));
  expectClean(csv([HEADER, ...ROWS.map((row, i) => (i % 2 ? ['', '', '', ...row.slice(3)] : row))]));
});

test('a row may be one game', () => {
  const rows = [1, 2, 3].flatMap((game) => ROWS.map((row) => [...row.slice(0, 5), game, row[4 + game]]));
  expectClean(csv([[...HEADER.slice(0, 5), 'Game', 'Score'], ...rows]));
});

test('rows of totals, a reserve who did not bowl, and nights to come change nothing', () => {
  const extra = [
    '2027-01-14,Jays,Owls,Flo,,,,,',
    ',,,Team total,,224,334,294,852',
    '2027-01-21,Owls,Pins,Ann,,,,,',
  ];
  expectClean(csv(SHEET) + extra.join('\n'));
});

test("an average of the row's own games is not what they were bowled off", () => {
  const sheet = (title, ann, bo) => `Team,Bowler,G1,G2,${title}\nOwls,Ann,a,${ann}\nPins,Bo,100,${bo}`;
  const averages = (...args) =>
    readLeague(sheet(...args)).standings.nights[0].matches[0].map(({ lineup }) => lineup[0].average);
  expect(averages('Avg', '150,160.9', '111,105.5')).toEqual([160, 105]);
  expect(averages('Entering average', '150,160', '111,')).toEqual([160, 105]);
  expect(
    readLeague(sheet('Avg', '150,150', '111,105.5')).season.nights[0].matches[0][0].lineup[0],
  ).not.toHaveProperty('average');
});

test('an average that happens to equal the games is no total', () => {
  const { season } = readLeague('Team,Bowler,Average,G1,G2\nOwls,Ann,150,150,a');
  expect(season.nights[0].matches[0][0].lineup[0].average).toBe(150);
});

const NIGHT = 'Week,Team,Opponent,Bowler,Avg,G1,G2\n';
const won = ({ standings }) => Object.fromEntries(standings.teams.map(({ name, won }) => [name, won]));

test('weeks count in the order of their numbers', () => {
  const { standings } = readLeague(`${NIGHT}10,Owls,,Ann,,100,100\n9,Owls,,Ann,,200,200`);
  expect(standings.nights.map(({ date, matches }) => [date, matches[0][0].lineup[0].average])).toEqual([
    ['Week 9', 200],
    ['Week 10', 200],
  ]);
});

test.each([
  ['a night that is going on', '1,Owls,Pins,Ann,,150,\n1,Pins,Owls,Bo,,140,', { Owls: 1, Pins: 0 }, []],
  ['a forfeit', '1,Owls,Pins,Ann,150,140,100\n1,Pins,Owls,Forfeit,,,', { Owls: 1, Pins: 0 }, []],
  [
    'a game that cannot be read',
    '1,Owls,Pins,Ann,,150,15o\n1,Pins,Owls,Bo,,140,99',
    { Owls: 0, Pins: 0 },
    [[2, 'G2: "15o" is not a score']],
  ],
  [
    'an opponent with no rows',
    '1,Owls,Pins,Ann,,150,150',
    { Owls: 0, Pins: 0 },
    [[2, 'give it a row with Forfeit']],
  ],
  [
    'three teams and no pairing',
    '1,Owls,,Ann,,150,150\n1,Pins,,Bo,,150,150\n1,Jays,,Cy,,150,150',
    { Owls: 0, Pins: 0, Jays: 0 },
    [[2, 'who met whom']],
  ],
  [
    'an absentee with no average',
    '1,Owls,Pins,Ann,,150,150\n1,Owls,Pins,Al,,150,150\n1,Pins,Owls,Bo,,a,a\n1,Pins,Owls,Di,,99,99\n1,Jays,Bye,Cy,,150,150',
    { Jays: 3, Owls: 0, Pins: 0 },
    [[4, '"Bo" is absent and has no average']],
  ],
  [
    'a bowler in two teams',
    '1,Owls,Pins,Ann,,150,150\n1,Pins,Owls,ann,,140,140',
    { Owls: 0, Pins: 0 },
    [[3, '"Ann"']],
  ],
])('%s', (_, rows, points, errors) => {
  const league = readLeague(NIGHT + rows);
  expect(won(league)).toEqual(points);
  expect(league.errors).toMatchObject(
    errors.map(([line, cause]) => ({ line, message: expect.stringContaining(cause) })),
  );
});

test.each([
  [`${NIGHT}1,Owls,Pins,Ann,160,,150\n1,Pins,Owls,Bo,,140,140`, '"Ann" is counted absent'],
  [`${NIGHT}1,Owls,Pins,Vacant,,130,130\n1,Pins,Owls,Bo,,140,140`, 'vacancyScore of 120'],
  ['Team,Bowler,Hdcp,G1\nOwls,Ann,30,150', 'the league is scratch'],
])('%j gets a warning', (sheet, cause) => {
  expect(readLeague(sheet)).toMatchObject({
    errors: [],
    warnings: [{ line: 2, message: expect.stringContaining(cause) }],
  });
});

test.each([
  ['Ann: 150', 'needs a header'],
  ['Bowler,G1\nAnn,150', 'A league sheet needs a column for the team'],
  ['Team,G1\nOwls,150', "needs a column for the bowler's name"],
  [`${NIGHT}1,Owls,,Ann,,,`, 'The file has no games'],
  [
    `Date,Team,Bowler,G1\n${['2/2/2027', '1/3/2027', '3/1/2027'].map((date) => `${date},Owls,Ann,150`).join('\n')}`,
    'Line 4: Dates such as "3/1/2027" may have the day or the month first',
  ],
])('%j is refused', (sheet, message) => {
  expect(() => readLeague(sheet)).toThrow(message);
});

test('bad rules are refused', () => {
  expect(() => readLeague(csv(SHEET), { rules: { handicap: { basis: 200, percent: 0.9 } } })).toThrow('0.9');
});

test('the tables have what a recap sheet prints', () => {
  const { teams, bowlers, nights } = EXPECTED;
  expect(
    toCsv(
      teamsTable(teams).slice(0, 1),
      bowlersTable(bowlers).slice(0, 2),
      recapTable(nights[0].matches[0][0]),
    ),
  ).toBe(
    `Team,Place,Won,Lost,Won %,Scratch,Total,High game,High series

Bowler,Team,Games,Pins,Average,Handicap,High game,High series
Cy,Pins,3,585,195,4,210,585

Owls,Average,Handicap,Game 1,Game 2,Game 3,Series,Points
Ann,150,45,150,160,170,480,
Bo,180,18,a170,a171,200,541,
Scratch,,,320,331,370,1021,
Handicap,,,63,63,63,189,
Total,,,383,394,433,1210,
Points,,,0,1,1,1,3
`,
  );
});

test('an absence after a name or in a column of its own is one in each game', () => {
  const sheet = (row) =>
    `Week,Team,Opponent,Bowler,Absent,Average,G1,G2\n1,Owls,Pins,Bo,,150,150,160\n1,Pins,Owls,${row}`;
  const expected = readLeague(sheet('Ann,,150,a145,a'), { rules }).standings;
  expectClean(sheet('Ann (Absent),,150,145,'), expected);
  expectClean(sheet('Ann,Y,150,145,'), expected);
});

test.each([
  ['Opponent', ['Pins', 'Owls'], ['Owls', 'Pins']],
  ['Lane', [1, 2], ['Owls', 'Pins']],
  ['Opp #', [8, 7], ['7', '8']],
])('beside %s, names come before numbers where they can', (title, [first, second], teams) => {
  const { standings, errors } = readLeague(
    `Week,Team #,Team name,${title},Bowler #,Name,Score\n1,7,Owls,${first},1,Ann,160\n1,8,Pins,${second},1,Bo,150`,
  );
  const names = (rows) => rows.map(({ name }) => name);
  expect([errors, names(standings.teams), names(standings.bowlers)]).toEqual([[], teams, ['Ann', 'Bo']]);
});

test("one bowler's 10,000 games in a match against 10,000 bowlers are too many, though few were bowled", () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `1,Owls,Pins,Ann,150\n1,Pins,Owls,Bowler ${i},150`);
  expect(() => readLeague(`Week,Team,Opponent,Bowler,Score\n${rows.join('\n')}`)).toThrow(
    '250,000 games at most, bowled or not',
  );
});
