import { expect, test } from 'vitest';
import { readScores as read } from '../index';
import { ballTitles, FRAMES, TEXTS, totals } from '../testing/files';

test('plain text may have comments, no names, or have been through a spreadsheet', () => {
  const season = read('# Week 1\nX X\n"Ann ""A"": 10, 7",,\nBowler: X, 7/\nDr: No: 5\n');
  expect([totals(season), season.errors]).toEqual([{ Bowler: [30, 30], 'Ann "A"': [24], 'Dr: No': [5] }, []]);
});

test('a bowler has figures, lines and a handicap', () => {
  const { bowlers } = read(`${TEXTS.balls}Cy: X`, { handicap: { basis: 220, percent: 90 } });
  expect(bowlers.map(({ average, handicap, stats }) => [average, handicap, stats.unfinished])).toEqual([
    [137, 74, 0],
    [115, 94, 1],
    [null, null, 1],
  ]);
  expect(bowlers[1].games).toMatchObject([
    { line: 2, total: 115, over: true },
    { line: 4, total: 48, over: false },
  ]);
});

test('a name is the same however it was typed', () => {
  expect(totals(read("Bo O'Neil: 1\n bo  o’neil : 2\nＢｏ O'NEIL: 3"))).toEqual({ "Bo O'Neil": [1, 2, 3] });
});

test('games above a line that looks like a header are not taken for a title', () => {
  const season = read(`Ann: ${'X'.repeat(12)}\nname,game\nBo: X`);
  expect([totals(season), season.skipped]).toMatchObject([{ Ann: [300], Bo: [10] }, [{ line: 2 }]]);
});

test('the variant applies', () => {
  expect(totals(read('Ann: 9 9 9', { variant: 'no-tap' }))).toEqual({ Ann: [60] });
  const header = FRAMES.flatMap((frame) => [1, 2, 3].map((ball) => `f${frame}b${ball}`));
  expect(totals(read(`name,${header}\nAnn,15,,,H,5,2`, { variant: 'five-pin' }))).toEqual({ Ann: [37] });
});

const BY_FRAME = `name,${FRAMES}\n`;
const BY_BALL = `name,${ballTitles((frame, ball) => `f${frame}_t${ball}`)}\n`;

test.each([
  [`${BY_BALL}Ann,10,0,10,-,7.0,2.0,NA`, 55],
  [`${BY_BALL}Ann,${'0,'.repeat(18)}7,2,0`, 9],
  [`${BY_FRAME}Ann,'07,="08",72`, 24],
  [`${BY_BALL}Ann,,X,7,2`, 28],
  [`name,${FRAMES},11,12\nAnn,${Array(12).fill('X')}`, 300],
  [`name,${FRAMES},Bonus 1,Bonus 2,Bonus\nAnn,${'81,'.repeat(9)}7/,5,,40`, 96],
  ['name,game,scratch,total\nAnn,XXXXXXXXXXXX,300,340', 300],
  ['name,rolls\nAnn,10,7,3', 30],
  ['name,game\n"Ann","X, 7/"', 30],
  ['name,game,score\nAnn,X 7/ 9,39', 48],
  ['name,score\nAnn,X X X X X X X X X XXX', 300],
  ['name,game,score,total\nAnn,X X X X X X X X X XXX,300,340', 300],
])('%j is one game', (file, total) => {
  const season = read(file);
  expect([totals(season), season.errors]).toEqual([{ Ann: [total] }, []]);
});

test.each([
  ['\nAnn: X 78', 'Frame 2, ball 2: only 3 pins are standing, not 8', 'Bo: X'],
  ['\nAnn X X', 'This is not a game. A name needs a colon after it, and a table needs a header row', 'Bo: X'],
  ['\nAnn:', 'The game is missing', 'Bo: X'],
  [`\n${'A'.repeat(201)}: X`, 'A name can have 200 characters at most', 'Bo: X'],
  ['name,game\n,X', 'The name is missing'],
  ['name,game,lane\nLee,Ann,X,3', 'The row has 4 cells, and the header only 3'],
  ['name,game\n#REF!,X', `The name is "#REF!", a spreadsheet's formula error`],
  ['name,game\nAnn,8.18182E+19', 'a spreadsheet turned it into a rounded number'],
  ['name,game\nAnn,8/1/2026', 'The game is "8/1/2026": a spreadsheet turned it into a date'],
  ...['7-Mar', 'Mar-07', '07. Mrz', '2026-07-03', '2026-07-03 00:00:00', '03.07.2026', '46206'].map(
    (date) => [`${BY_FRAME}Ann,X,${date}`, /^Frame 2 is .*: a spreadsheet turned it into a date/],
  ),
  ...['#NAME?', '#VALUE!', '#DIV/0!', '#N/A', '#WERT!', 'Err:509'].map((error) => [
    `${BY_FRAME}Ann,${error}`,
    `Frame 1 is "${error}", a spreadsheet's formula error`,
  ]),
  [`${BY_FRAME}Ann,7,2`, 'Frame 1, ball 2: this ball is missing'],
  [`${BY_FRAME}Ann,X,,X`, 'Frame 2, ball 1: this ball is missing'],
  [`${BY_BALL}Ann,,7`, 'Frame 1, ball 1: this ball is missing'],
  [`${BY_BALL}Ann,10,3`, 'Frame 1 has too many balls'],
  [`${BY_BALL}Ann,72`, 'Frame 1: "72" has two balls in one column'],
])('in %j the row is reported and the next is scored', (file, cause, next = 'Bo,X') => {
  const season = read(`${file}\n${next}\n`);
  expect(season.errors).toEqual([
    {
      line: 2,
      message: typeof cause === 'string' ? expect.stringContaining(cause) : expect.stringMatching(cause),
    },
  ]);
  expect(season.bowlers).toMatchObject([{ name: 'Bo', games: [{ line: 3, total: 10 }] }]);
});

test('a row with shifted cells does not hide which column holds the games', () => {
  const game = 'X'.repeat(12);
  const season = read(`name,result,note\nAnn,${game},\nLee,Bo,${game}\nAnn,${game},`);
  expect([totals(season), season.errors]).toMatchObject([{ Ann: [300, 300] }, [{ line: 3 }]]);
});

test('a score that does not match is reported, and the balls are counted', () => {
  const season = read('name,game,total\nAnn,81,10\nAnn,72,nine\nAnn,63,');
  expect(totals(season)).toEqual({ Ann: [9, 9, 9] });
  expect(season.errors).toEqual([
    { line: 2, message: 'The file says the score is 10, but the balls give 9' },
    { line: 3, message: 'The file says the score is "nine", but the balls give 9' },
  ]);
});

test('line numbers hold across empty lines', () => {
  const { bowlers, errors } = read('\nTitle\n\nname,game\n\nAnn,X\n \n,\n\nAnn,X\n\n"Bo,X');
  expect([...bowlers[0].games, ...errors].map(({ line }) => line)).toEqual([6, 10, 12]);
});

test('line numbers hold across cells of several lines and quotes inside names', () => {
  const season = read('name,game,note\r\nAnn,X,"two\r\nlines"\r\nBo "Ace" Lee,X,\r\n\r\nCy,Q,\r\n');
  expect([...season.bowlers.map(({ name, games }) => [name, games[0].line]), season.errors[0].line]).toEqual([
    ['Ann', 2],
    ['Bo "Ace" Lee', 4],
    6,
  ]);
});

test.each([
  ['', 'The file has no games'],
  ['name,game\n', 'The file has no games'],

  ['Date,Player 1,Score 1,Player 2,Score 2\n2027-01-07,Ann,150,Bo,160', 'Each row has several bowlers'],
  ['Name,Balls,Runs\nAnn,40,52\nBo,120,143', 'No title says'],
  ['Date,Game,Ann,Bo\n2027-01-07,1,150,160\n2027-01-07,2,140,120', 'No title says'],
  ['Game,Ann,Bo,Total\n1,150,130,280\n2,140,120,260', 'No title says'],
  [',Ann,Bo,Cy\nGame 1,150,160,170\nGame 2,155,120,190', 'No title says'],
  ['name,games,pinfall\nAnn,2,280', '"pinfall" holds totals'],
  ['name,total\nAnn,480\nBo,290\nCy,512', '"total" holds totals'],
  ['name,frame,score\nAnn,1,20\nAnn,2,39', 'Each row is a frame'],
  ['Date,Ann,Bo\n2027-01-07,150,160', 'No title says'],
  ['Name Avg Game 1 Game 2\nAnn 150 160 170', 'Part the columns'],
  ['{\n"spares": 3\n}', 'This is JSON'],
  ['{\n"about": "Name, Score, notes",\n"best": [\n171, 160, 155\n]}', 'This is JSON'],
  ['["Name", "Score",\n"Ann", 150]', 'This is JSON'],
  ['- title: one\n  spares: 3\n'.repeat(5), 'This is a diary or a log'],
  ['Ann: X 78\n'.repeat(5), 'Hardly any line reads as a bowling game'],
  ['name,old,new\nAnn,XXXXXXXXXXXX,XXXXXXXXXXXX', 'Line 1: Both "old" and "new" hold games'],
  [
    'Naam;Gem.;Hoogste;Laagste\nJan;165;210;130\nPiet;150;188;121\nKees;177;233;140\nWim;140;170;110',
    'No title says',
  ],
  ['name,G1,G1\nAnn,150,190', 'The header has "G1" twice'],
  ['name,lane\nAnn,3', 'Line 1: No title says'],
  ['name,name,game\nAnn,Bo,X', 'Line 1: The header has "name" twice'],
  ['name,1,2,3,4,5,6,8,9,10', 'Line 1: The header lacks a column for frame 7'],
  [`name,${FRAMES},${FRAMES}`, 'Line 1: The header has "1" twice'],
])('file %# is refused whole', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

test.each([
  ['name,game\nAnn,150\nAnn,81', { Ann: [150, 81] }],
  [
    "J. Lee,150.0,NaN,1.6E+02\nPlayer 23,150\nO'Neil 99, 120",
    { 'J. Lee': [150, 160], 'Player 23': [150], "O'Neil": [99, 120] },
  ],
  [
    `Total: ${'X'.repeat(12)}\nBlind: X\n<b>: X\n{Ann} 2027-01-07: X\n2027-01-07: X`,
    { Total: [300], Blind: [10], '<b>': [10], '{Ann}': [10], Bowler: [10] },
  ],
  [`name,game,g1,g2\nAverage,${'X'.repeat(12)},1,2`, { Average: [300] }],
  [
    `name,${FRAMES.map((frame) => `F${frame},Score ${frame}`)}\nAnn,${FRAMES.map((frame) => `9-,${9 * frame}`)}`,
    { Ann: [90] },
  ],
  ['Ann: 72 85\nBo: 81', { Ann: [72, 85], Bo: [81] }],
  ['Ann: 150\nAnn: X X X X X X X X X XXX\nTotal: 450', { Ann: [150, 300] }],
  [`Ann: 150\nBo: ${'81 '.repeat(9)}285`, { Ann: [150], Bo: [96] }],
  ['Ann,2027-01-07,150,160\n"Lee, Bo",7.1.2027,99,-', { Ann: [150, 160], 'Lee, Bo': [99] }],
  ['First Name,Last Name,Pins\nAnn,Lee,1.5E+02\nAnn,Ray,160.0', { 'Ann Lee': [150], 'Ann Ray': [160] }],
  ['player_id,game_id,score\n7,1,150\n8,1,120\n7,2,160', { 7: [150, 160], 8: [120] }],
  ['Bowler ID,Name,G1score,G2score\n7,Ann,150,99', { Ann: [150, 99] }],
  ['Name,Game A,Game B\nAnn,150,99', { Ann: [150, 99] }],
  ['Date,Ball name,Score\n1/7/27,Red,150\n1/14/27,Blue,160', { Bowler: [150, 160] }],
  ['Name,Pins,Hdcp,Total\nAnn,150,30,180\nBo,99,80,179', { Ann: [150], Bo: [99] }],
  ['Name,r1,r2,r3,Total\nAnn,30,20,19,69', { Ann: [69] }],
  ['Ann 150 160 171 481 160.3\nBo 90 80 100 270 90', { Ann: [150, 160, 171], Bo: [90, 80, 100] }],
  ['Name,G1,G2\nAnn,150,160\nAnn (absent),145,145\nScratch,295,305', { Ann: [150, 160] }],
  ['Name,Absent?,G1,G2\nAnn,no,150,160\nAnn,yes,145,145\nAnn,,99,', { Ann: [150, 160, 99] }],
  ['Name,1G,2G,3G\nAnn,150,BL,bl140', { Ann: [150] }],
  ['Name,Score,So far\nAnn,150,150\nAnn,172,161.3333333', { Ann: [150, 172] }],
  ['Name,Score,Last three\nAnn,150,"160,170,180"', { Ann: [150] }],
  ['Name,Score,Card\nAnn,300,XXXXXXXXXXXX', { Ann: [300] }],
  ['Name,Score\nMark,150\nMary,160', { Mark: [150], Mary: [160] }],
  ['Name,1,2,3,Total\nAnn,150,99,-,249', { Ann: [150, 99] }],
  ['Name,1st game,2nd game\nAnn,150,NA\nVacant,120,120\nBo,Absent,160', { Ann: [150], Bo: [160] }],
  ['Name,G1,G2\nAnn,100,110\nBo,90,91\n,190,201\nAverage,95,100.5', { Ann: [100, 110], Bo: [90, 91] }],
  ['Date,Ball,Notes,Score\n1/7/27,Red,dry,150\n1/7/27,Blue,oily,160\nAverage,,,155', { Bowler: [150, 160] }],
  ['name,score\nAnn,100\nAnn\u200b,120\n"Bo" Lee,99', { Ann: [100, 120], '"Bo" Lee': [99] }],
  ['name,score,note\nAnn,150,"lane 3, dry\nnew ball, bad"', { Ann: [150] }],
  [`${BY_BALL.trim()},score\nAnn,${'NA,'.repeat(21)}121\nAnn,${','.repeat(21)}`, { Ann: [121] }],
  [`${BY_FRAME}Ann,${Array(12).fill('X')}\nBo,Absent`, { Ann: [300] }],
  [`name,${FRAMES},,\nAnn,${Array(10).fill('9-')},3`, { Ann: [90] }],
  [`name,${FRAMES.join(',,')},,,total\nAnn,${'X,,'.repeat(9)}X,7,/,287`, { Ann: [287] }],
  [
    `name,${FRAMES},score\nAnn,${'10,'.repeat(9)}72,265\nBo,${'10,'.repeat(9)}72,18`,
    { Ann: [265], Bo: [18] },
  ],
  ['name,hcp,game,total\nAnn,20,XXXXXXXXXXXX,320', { Ann: [300] }],
])('%j has its games, and no others', (file, expected) => {
  const scores = read(file);
  expect([totals(scores), scores.errors, scores.warnings]).toEqual([expected, [], []]);
});

test.each([
  ['Ann: 81 72 63', 'may be the frames of an unfinished game'],
  ['Ann: 90 80 170', 'taken for their series'],
  ['Name,Week 1,Week 2\nAnn,150,160', "that week's average", 'columns'],
  [
    'Date,Halli,Score\n2027-01-07,Tali,150\n2027-01-14,Kupittaa,160',
    "may hold the bowlers' names",
    'columns',
  ],
  ['Name,Score\nFlora,150\nFlora.,170', '"Flora" and "Flora." are counted as two'],
  ['Name,Week,Score\nFlora,1,150\nFlor,2,170', 'counted as two'],
  ['name,G1,G2\nAnn,150,0', 'A score of 0'],
  ['name,G1,G2,series\nAnn,150,160,300', 'the series is 300, but the games give 310'],
  ['name,Game 1,Game 2,Game 3 (no-tap)\nAnn,150,160,170', 'may hold games too', 'columns'],
  ['name,G1,G2,\nAnn,150,160,170', 'Column 4 may hold games', 'columns'],
  [`name,game,second\nAnn,${'X'.repeat(12)},${'X'.repeat(12)}`, '"second" may hold games too', 'columns'],
])('%j is read with a warning', (file, cause, option = undefined) => {
  const { errors, warnings } = read(file);
  expect([errors, warnings]).toEqual([
    [],
    [{ line: option ? 1 : file.split('\n').length, message: expect.stringContaining(cause), option }],
  ]);
});

test.each([
  ['name,game,note\nAnn,X,"\nBo,X,"\nCy,X,', 'A stray quote', { Cy: [10] }],
  ['name,note,score\nAnn,",150\nBo,",160\nCy,,170', 'A stray quote', { Cy: [170] }],
  ['name,game\n"Ann,X\n"Bo",X\nCy,X', 'A stray quote', { Cy: [10] }],
  ['name,game\n"Ann,X\nBo,X', 'nothing from here on is read', {}],
])('the rows that a quote hides in %j are reported', (file, cause, expected) => {
  const scores = read(file);
  expect([totals(scores), scores.errors]).toEqual([
    expected,
    [{ line: 2, message: expect.stringContaining(cause) }],
  ]);
});

test.each([
  ['Ann: 150 160 1500', "A game's score is a whole number from 0 to 300, not 1500"],
  ['name,G1,G2,G3\nAnn,150,155.5,160', "G2: A game's score is a whole number from 0 to 300, not 155.5"],
])('a bad game in %j costs no other', (file, message) => {
  const scores = read(file);
  expect([totals(scores), scores.errors]).toMatchObject([{ Ann: [150, 160] }, [{ message }]]);
});

test("rows of another kind of bowling are pointed out, unless it is the file's", () => {
  const file = 'Name,Format,Score\nAnn,Regular,150\nAnn,9-pin No Tap,250';
  expect(read(file).warnings).toMatchObject([{ line: 3, option: 'skip' }]);
  expect([
    read(file, { variant: 'no-tap' }).warnings,
    read(file, { skip: { Format: '9-pin no tap' } }).warnings,
  ]).toEqual([[], []]);
});

test('columns are read as they are named', () => {
  const file = 'Liga 2026\nRang;Wer;Hin;Rück\n1;Ann;150;160\n2;Bo;99;';
  expect(() => read(file)).toThrow(
    expect.objectContaining({
      code: 'unknown-columns',
      line: 2,
      titles: ['Rang', 'Wer', 'Hin', 'Rück'],
    }),
  );
  expect(totals(read(file, { columns: { name: 'wer', score: ['Hin', 'Rück'] } }))).toEqual({
    Ann: [150, 160],
    Bo: [99],
  });
  expect(totals(read(file, { columns: { name: '', score: 'Hin' } }))).toEqual({ Bowler: [150, 99] });
  expect(() => read(file, { columns: { score: 'Finale' } })).toThrow('No column is called "Finale"');
});

test('of two bowlers in a row, one is read once their score is named too', () => {
  const file = 'Player 1,Score 1,Player 2,Score 2\nAnn,150,Bo,160';
  expect(() => read(file, { columns: { name: 'Player 1' } })).toThrow('several bowlers');
  expect(totals(read(file, { columns: { name: 'Player 2', score: 'Score 2' } }))).toEqual({ Bo: [160] });
});

test('several sheets are one season, and a refusal names its sheet', () => {
  const [a, b] = [
    { name: 'a.txt', text: 'Ann: 150' },
    { name: 'b.csv', text: 'name,score\nANN,160' },
  ];
  expect(read([a, b]).bowlers).toMatchObject([
    {
      name: 'Ann',
      games: [
        { sheet: 'a.txt', line: 1 },
        { sheet: 'b.csv', line: 2 },
      ],
    },
  ]);
  expect(() => read([a, { ...b, text: 'name,lane\nAnn,3' }])).toThrow('b.csv, line 1: No title says');
  expect(() => read([a, { ...b, text: 'Dear all\nsee you soon' }])).toThrow('b.csv: The file has no games');
});

test('progress is reported', () => {
  const shares = [];
  read('Ann: 150\n'.repeat(2000), { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual([0.5, 1]);
});

test.each([
  [null],
  [[]],
  [{ rows: [1] }],
  [{ text: 1 }],
  ['X', { colour: 1 }],
  ['X', { columns: { name: 1 } }],
  ['X', { series: 0 }],
  ['X', { ten: 10 }],
  ['X', { onProgress: 1 }],
])('%j, %j is a RulesError', (source, options) => {
  expect(() => read(source, options)).toThrow(expect.objectContaining({ name: 'RulesError' }));
});
