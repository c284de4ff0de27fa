import { fuzz, mutated } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../errors';
import { readSeason } from './season';

const read = (file, options = {}, rule = undefined) => readSeason(Buffer.from(file), options, rule);
const totals = ({ bowlers }) =>
  Object.fromEntries(bowlers.map(({ name, games }) => [name, games.map(({ total }) => total)]));

const GAMES = [
  ['Zoë Štastná', 'X 8/ 36 X 9/ 8/ X 9/ 9- XXX', 178],
  ['Bo', '-8 -7 F/ 81 X X 72 9- -- 63', 115],
  ['Zoë Štastná', '9- 9- 9- 9- 9- 9- 9- 9- 9- 9/5', 96],
  ['Bo', 'X 7/ 9', 48],
];
const EXPECTED = { 'Zoë Štastná': [178, 96], Bo: [115, 48] };
const FRAMES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const boxesOf = (frame) => (frame < 10 ? [1, 2] : [1, 2, 3]);
const frames = (game) => FRAMES.map((frame) => game.split(' ')[frame - 1] ?? '');
const balls = (game) =>
  frames(game).flatMap((marks, i) => boxesOf(i + 1).map((ball) => marks[ball - 1] ?? ''));
const counts = (game) =>
  balls(game).map(
    (mark, i, all) => `${{ X: 10, '-': 0, '/': 10 - (Number(all[i - 1]) || 0) }[mark] ?? mark}`,
  );
const ballTitles = (title) => FRAMES.flatMap((frame) => boxesOf(frame).map((ball) => title(frame, ball)));
const table = (titles, cells) => [titles, ...GAMES.map((game, i) => cells(...game, i + 1).map(String))];

const TABLES = {
  'one column': table(['name', 'game'], (name, game) => [name, game]),
  'one column among others': table(['Date', 'Game', 'Bowler', 'Result', 'Score'], (name, game, score, i) => [
    '2026-09-01',
    i,
    name,
    game,
    score,
  ]),
  'frame columns': table(['player', ...FRAMES.map(String), 'total'], (name, game, score) => [
    name,
    ...frames(game),
    score,
  ]),
  'named frame columns': table(
    ['Name', 'Game', ...FRAMES.map((frame) => `Frame ${frame}`)],
    (name, game, _, i) => [name, i, ...frames(game)],
  ),
  'a count a ball': table(
    ['name', ...ballTitles((frame, ball) => `f${frame}_t${ball}`), 'score'],
    (name, game, score) => [name, ...counts(game), score],
  ),
  'a mark a ball': table(
    [...ballTitles((frame, ball) => `Frame ${frame} Ball ${ball}`), 'Bowler'],
    (name, game) => [...balls(game), name],
  ),
};
const csv = (rows, delimiter = ',') => `${rows.map((row) => row.join(delimiter)).join('\n')}\n`;
const PLAIN = csv(GAMES.map(([name, game]) => [`${name}: ${game}`]));

const SAVES = {
  clean: (text) => text,
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last line end': (text) => text.trimEnd(),
  'Ctrl-Z': (text) => `${text}\x1a`,
  'empty rows': (text) => `\n${text.replaceAll('\n', '\n\n,,\n ;\t\n')}`,
  'lower-case marks': (text) => text.replace(/[XF]/g, (mark) => mark.toLowerCase()),
  'a name in another case': (text) => text.replace(/(Bo\b.*)Bo\b/s, '$1BO'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16, big-endian, without a mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252, with en dashes': (text) =>
    Buffer.from(text.replaceAll('Š', '\x8a').replaceAll('9-', '9\x96'), 'latin1'),
  'decomposed accents': (text) => text.normalize('NFD'),
};

const SHAPES = {
  commas: (rows) => csv(rows),
  semicolons: (rows) => csv(rows, ';'),
  tabs: (rows) => csv(rows, '\t'),
  'quotes and spaces': (rows) =>
    csv(
      rows.map((row) => row.map((cell) => `"${cell}"`)),
      ', ',
    ),
  'a title': (rows) => `sep=;\nTuesday League, 2026;;\nBowler;all\n${csv(rows, ';')}`,
  'a header in capitals': ([header, ...rows]) => csv([header.map((title) => title.toUpperCase()), ...rows]),
  'a repeated header': ([header, first, ...rows]) => csv([header, first, header, ...rows]),
  'empty columns at both ends': (rows) => csv(rows.map((row) => ['', ...row, '', ''])),
  'columns in reverse': (rows) => csv(rows.map((row) => row.toReversed())),
};

function expectClean(file) {
  const season = read(file);
  expect([totals(season), season.errors]).toEqual([EXPECTED, []]);
}

describe.each(Object.entries(SAVES))('saved with %s', (_, save) => {
  test('plain text reads the same', () => expectClean(save(PLAIN)));
  test.each(Object.entries(TABLES))('%s reads the same in every shape', (_, rows) => {
    for (const shape of Object.values(SHAPES)) expectClean(save(shape(rows)));
  });
});

test('plain text may have comments, no names, or have been through a spreadsheet', () => {
  const season = read('# Week 1\nX X\n"Ann ""A"": 10, 7",,\nBowler: X, 7/\nDr: No: 5\n');
  expect([totals(season), season.errors]).toEqual([{ Bowler: [30, 30], 'Ann "A"': [24], 'Dr: No': [5] }, []]);
});

test('a bowler has figures, lines and a handicap', () => {
  const { bowlers } = read(`${PLAIN}Cy: X`, {}, { basis: 220, percent: 90 });
  expect(bowlers.map(({ average, handicap, stats }) => [average, handicap, stats.unfinished])).toEqual([
    [137, 74, 0],
    [115, 94, 1],
    [null, null, 1],
  ]);
  expect(bowlers[1].games).toEqual([
    { line: 2, total: 115, over: true },
    { line: 4, total: 48, over: false },
  ]);
});

test('a name is the same however it was typed', () => {
  expect(totals(read("Bo O'Neil: 1\n bo  o’neil : 2\nＢｏ O'NEIL: 3"))).toEqual({ "Bo O'Neil": [1, 2, 3] });
});

test('a bad game keeps its place in its series', () => {
  const games = ['X'.repeat(12), 'X'.repeat(12), '78', ...Array(3).fill('9-'.repeat(10))];
  expect(read(games.join('\n')).bowlers[0].stats).toMatchObject({ games: 5, unfinished: 0, highSeries: 270 });
});

test('games above a line that looks like a header are not taken for a title', () => {
  const season = read(`Ann: ${'X'.repeat(12)}\nname,game\nBo: X`);
  expect([totals(season), season.errors]).toMatchObject([{ Ann: [300], Bo: [10] }, [{ line: 2 }]]);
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
  ['\nAnn: 150', '150 looks like a final score, but the balls are needed', 'Bo: X'],
  ['\nAnn:', 'The game is missing', 'Bo: X'],
  [`\n${'A'.repeat(201)}: X`, 'A name can have 200 characters at most', 'Bo: X'],
  ['name,game\n,X', 'The name is missing'],
  ['name,game\n"Ann,X', 'a quote that is never closed'],
  ['name,game\n"Ann,X', 'a quote that is never closed', '"Bo",X'],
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
  ['PK\x03\x04', 'This is a workbook'],
  ['\n'.repeat(1_048_577), '1,048,576 lines at most'],
  ['who,game\nAnn,X', 'Line 1: The header has no name column'],
  ['name,game,score\nAnn,1,150', 'Final scores are not enough'],
  ['name,lane\nAnn,3', 'Line 1: No column holds a game'],
  ['name,name,game\nAnn,Bo,X', 'Line 1: The header has "name" twice'],
  ['name,1,2,3,4,5,6,8,9,10', 'Line 1: The header lacks a column for frame 7'],
  [`name,${FRAMES},${FRAMES}`, 'Line 1: The header has "1" twice'],
  ['name,first,second\nAnn,XXXXXXXXXXXX,XXXXXXXXXXXX', 'Line 1: Both "first" and "second" hold games'],
])('file %# is refused whole', (file, message) => {
  expect(() => read(file)).toThrow(message);
});

const FILES = [
  PLAIN,
  ...Object.values(TABLES).flatMap((rows) => [csv(rows), csv(rows, '\t'), SHAPES['quotes and spaces'](rows)]),
];
const PIECES = [...'X/-0179,;:\t\n\r"# \0\x1b\x9b\u202e\ufeff', '', '10', '""', 'name', '#N/A', '7-Mar'];
const files = mutated(fc.constantFrom(...FILES), PIECES);

fuzz('the season reader', fc.oneof(files, files.map(SAVES['UTF-16']), fc.uint8Array()), (file) => {
  let season: ReturnType<typeof read>;
  try {
    season = read(file);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return;
  }
  const lines = season.bowlers.flatMap(({ games }) => games.map(({ line }) => line));
  expect(new Set(lines).size).toBe(lines.length);
  expect(season.errors.map(({ line }) => line)).toEqual(
    [...new Set(season.errors.map(({ line }) => line))].sort((a, b) => a - b),
  );
  expect(
    [...season.bowlers.map(({ name }) => name), ...season.errors.map(({ message }) => message)].join(),
  ).not.toMatch(/[\p{Cc}\p{Bidi_C}]/u);
});

const damaged = FILES.map((file) => {
  const lines = file.split('\n');
  // Only the third line changes, and it stays one line.
  return mutated(fc.constant(lines[2]), PIECES).map((line) => [
    file,
    lines.with(2, line.replace(/[\r\n]/g, '')).join('\n'),
  ]);
});

fuzz('a damaged row costs no other row', fc.oneof(...damaged), (pair) => {
  const [before, after] = pair.map((file) =>
    read(file)
      .bowlers.flatMap(({ games }) => games)
      .filter(({ line }) => line !== 3)
      .sort((a, b) => a.line - b.line),
  );
  expect(after).toEqual(before);
});
