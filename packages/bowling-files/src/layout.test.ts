import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { describeLayout, describeSkipped, isTenInDoubt, readScores as read } from './index';
import { totals } from './testing/files';

const TWO = { Ann: [150, 160], Bo: [120, 130] };
const NIGHT = 'Name,G1,G2\nAnn,150,160\nBo,120,130\n';

test.each([
  ['Keilaaja;Sarja 1;Sarja 2\nAnn;150;160\nBo;120;130'],
  ['日付,氏名,1ゲーム,2ゲーム,合計\n2026年4月5日,Ann,150,160,310\n2026年4月5日,Bo,120,130,250'],
  ['Имя;Игра 1;Игра 2;Гандикап;Итого\nAnn;150;160;0;310\nBo;120;130;8;266'],
  ['Name,G1,G2\nAnn,150,160\nKeilaaja,Game 1,Game 2\nBo,120,130'],
  ['Name,Game II,Game I\nAnn,160,150\nBo,130,120'],
  [',Games,,\nBowler,1,2,Total\nAnn,150,160,310\nBo,120,130,250'],
  ['Name,Game 1,Game 1 Hcp,Game 2,Game 2 Hcp\nAnn,150,180,160,190\nBo,120,170,130,180'],
  ['Name,Scores\nAnn,"150,160"\nBo,120 / 130'],
  ['1. Ann 150-160=310\n2. Bo - 120, 130 (250)'],
  [
    'MIXED    Week 4\n\nName  Avg   -1-  -2-  -3-\nAnn   171   150  160\nBo    142        120  130\nCy    188  a178 a178 a178',
  ],
  ['Name,G1,G2,Series\nAnn,150,160,310\nBo,120,130,250\nBo,115,115,0'],
  ['Name,Status,G1,G2\nAnn,Present,150,160\nAnn,Absent,140,140\nBo,Sub,120,130'],
  ['Name,Score,Score,Total\nAnn,150,160,310\nBo,120,130,250'],
  ['Type,Name,G1,G2\nSingles,Ann,150,160\nBaker,Ann,200,210\nSingles,Bo,120,130'],
  ['Name,G1,G2\nOwls,,\nAnn,150,160\n\nPins,,\nBo,120,130\nTeam average,135,145'],
  [`${NIGHT}\nOver average\nAnn,5,25\nBo,2,12`],
  [`${NIGHT}\nPrinted on Friday,page one`],
  [`Name,G1,G2\nAnn,150,160\n\nName,Game 1,Game 2,Lane\nBo,120,130,4`],
])('%j is read with no doubt', (file) => {
  const scores = read(file);
  expect([totals(scores), scores.errors, scores.warnings]).toEqual([TWO, [], []]);
});

test.each([
  ['\nRanking\nName,G1,G2\nBo,120,130\nAnn,150,160', 'repeats earlier games'],
  ['\nHigh games\nAnn,160\nBo,130', 'The table ends at "High games"'],
  ['\nParhaat\nAnn,160\nBo,130', 'The table ends at "Parhaat"'],
  ['\nBaker games\nName,G1,G2\nOwls,200,210', 'The table ends at "Baker games"'],
  ['\nCon hándicap\nAnn,180,190\nBo,170,180', 'The table ends at "Con hándicap"'],
  ['\nName,Score\nAnn,160', 'The table ends at "Name Score"'],
  ['Keskiarvo,135,145', 'averages the rows above it'],
  ['Owls,481,436\nPins,450,390', "teams' totals"],
  ['Team,Game 1,Game 2\nOwls,270,290', 'The table ends at "Team Game 1 Game 2"'],
  ['Team totals\nOwls,270,291', 'The table ends at "Team totals"'],
  ['Yhteensä,270,290', 'adds up the rows above it'],
])('%j below a table is not counted, and says so', (more, doubt) => {
  const scores = read(NIGHT + more);
  expect([totals(scores), scores.errors, scores.warnings]).toMatchObject([
    TWO,
    [],
    [{ message: expect.stringContaining(doubt) }],
  ]);
});

test.each([
  ['Name', ['Ann', 'Bo', 'Paras', 'Huonoin'], 2],
  ['Date', ['2027-01-07', '2027-01-14', 'Paras', 'Huonoin'], 2],
  ['Week', ['1', '2', 'Max', 'Low'], 0],
])('under %s, rows of the highest and the lowest are no games', (title, labels, doubts) => {
  const rows = ['150,130', '120,160', '150,160', '120,130'].map((games, i) => `${labels[i]},${games}`);
  const scores = read([`${title},G1,G2`, ...rows].join('\n'));
  expect(Object.values(totals(scores)).flat()).toEqual([150, 130, 120, 160]);
  expect([scores.skipped.length, scores.warnings.length]).toEqual([2, doubts]);
});

test.each(['Team,Game 1,Game 2', 'Equipo,Primera,Segunda', 'Team totals', 'Joukkueet,Sarja 1,Sarja 2'])(
  "teams' games right below %j are no errors",
  (header) => {
    const scores = read(`${NIGHT}${header}\nOwls,481,436\nPins,450,440`);
    expect([totals(scores), scores.errors]).toEqual([TWO, []]);
  },
);

test('a row of slips above a total is an error, not a team', () => {
  expect(read(`${NIGHT}Cy,1500,1600\nTotal,1770,1890`).errors).toMatchObject([{ line: 4 }, { line: 4 }]);
});

test('words in the place of all its games are one error, and cost no other row', () => {
  const scores = read('Name,G1,G2\nAnn,150,160\nCy,late,sick\nBo,120,130');
  expect([totals(scores), scores.errors]).toMatchObject([TWO, [{ line: 3 }]]);
});

test('a header is never a row below games, though it may be below notes', () => {
  expect(totals(read('Ann,150,160\nCy,away,away\nBo,120,130'))).toEqual(TWO);
  expect(totals(read('Basis,210\nPercent,90\nName,Score\nAnn,150'))).toEqual({ Ann: [150] });
});

test('Max is a bowler, even if he ties with the best', () => {
  expect(totals(read(`${NIGHT}Max,150,160`))).toEqual({ ...TWO, Max: [150, 160] });
});

test("an app's users are its bowlers", () => {
  expect(totals(read('id,user_id,score\n1,3,150\n2,4,99'))).toEqual({ 3: [150], 4: [99] });
});

test('a row that may have been typed twice is counted, with a doubt', () => {
  const file = (game) => `Date,Name,Game,Score\n2027-01-07,Ann,1,150\n2027-01-07,Ann,${game},150`;
  expect(read(file(1))).toMatchObject({ bowlers: [{ stats: { games: 2 } }], warnings: [{ line: 3 }] });
  expect(read(file(2)).warnings).toEqual([]);
});

test('a score with a remark is called no score, and not bad balls', () => {
  expect(read(`${NIGHT}Cy,100,110 (pb)`).errors).toEqual([
    { line: 4, message: 'G2: "110 (pb)" is not a score' },
  ]);
});

test('more games of the same bowlers are counted, with a doubt unless the heading names a night', () => {
  for (const [heading, doubts] of [
    ['Finals', 1],
    ['Week 2', 0],
  ]) {
    const { bowlers, warnings } = read(`${NIGHT}\n${heading}\nAnn,170,180\nBo,99,101`);
    expect([bowlers[0].stats.games, warnings.length]).toEqual([4, doubts]);
  }
});

test('a bowler may be called Joe Average, and two may share a name', () => {
  const file = 'Player ID,Name,Score\n1,Joe Average,150\n2,Sam,200\n3,Sam,100\n2,sam,190';
  expect(totals(read(file))).toEqual({ 'Joe Average': [150], 'Sam (2)': [200, 190], 'Sam (3)': [100] });
  expect(totals(read('ID,Name,Score\n1,Sam,200\n2,Sam,100'))).toEqual({ Sam: [200, 100] });
});

test("the totals under a game's marks are skipped", () => {
  const scores = read(`Name,1,2,3,4,5,6,7,8,9,10\nBo,${Array(10).fill('9-')}\n,9,18,27,36,45,54,63,72,81,90`);
  expect(scores).toMatchObject({ errors: [], skipped: [{ line: 3, reason: 'Running totals' }] });
});

test.each([
  '## 3 March 2026\n- practice (150, 160)\n- league night (120, 130)',
  'day: 2026-03-03\nhouse: Starlite\nmarks: X 7/ 9-',
  'Game 1: 150\nGame 2: 160',
])('%j gets one message with a layout that works', (file) => {
  expect(() => read(file)).toThrow(/^This is a diary or a log.*Name, Game 1/);
});

test('what 10 means is left to @games/bowling', () => {
  const file = 'Ann: 81 10 72';
  expect(read(file).errors).toMatchObject([{ line: 1, option: 'ten' }]);
  const { layout } = read(file, { ten: 'strike' });
  expect([isTenInDoubt('81 10 72'), totals(read(file, { layout }))]).toEqual([true, { Ann: [37] }]);
});

const FILE = 'Liga\nWer;Hin;Rück;Krank\nAnn;150;160;0\nBo;120;130;1\nTotal;270;290\n\nDifferenz\nAnn;5;15';
const OPTIONS = { columns: { name: 'Wer', score: ['Hin', 'Rück'] }, skip: { krank: '1' } };

test('a reading says what it did', () => {
  const { layout, skipped } = read(FILE, OPTIONS);
  expect(
    `${describeLayout(layout)}\n${describeSkipped(skipped)}`,
  ).toBe(`Columns read: Wer as name; Hin, Rück as scores
Columns ignored: Krank
The table ends at: "Differenz"
Rows are left out where Wer is "Total"
Rows are left out where krank is "1"
Skipped line 1: Above the header
Skipped line 4: Krank is "1"
Skipped line 5: Wer is "Total"
Skipped lines 7-8: The table ends at "Differenz"`);
});

test('a layout reads a longer file with other separators, and refuses other titles', () => {
  const layout = JSON.parse(JSON.stringify(read(FILE, OPTIONS).layout));
  const next = read('WER,HIN,RÜCK,KRANK\nAnn,150,160\nCy,99,99,1\nBo,120,130\nDi,9o,\nDifferenz\nAnn,55,15', {
    layout,
  });
  expect([totals(next), next.errors]).toMatchObject([TWO, [{ line: 5 }]]);
  expect(() => read(NIGHT, { layout })).toThrow(expect.objectContaining({ code: 'unknown-columns' }));
});

test("a layout's roles can be changed", () => {
  const { layout } = read(NIGHT);
  layout.tables[0].columns[1].role = null;
  expect(totals(read(NIGHT, { layout }))).toEqual({ Ann: [160], Bo: [130] });
});

const table = (column) => ({ tables: [{ header: true, columns: [column], endsAt: [] }], skip: {} });

test.each([
  [{ layout: null }, ['layout']],
  [{ layout: { tables: 1 } }, ['layout', 'tables']],
  [{ layout: table({ title: 'Name', role: 'nam' }) }, ['layout', 'tables', 0, 'columns', 0, 'role']],
  [{ layout: table({ role: null }) }, ['layout', 'tables', 0, 'columns', 0, 'title']],
  [{ layout: table({ title: 'Name', role: null }), columns: { name: 'Name' } }, ['columns']],
  [{ columns: { nam: 'Name' } }, ['columns', 'nam']],
  [{ columns: { name: 1 } }, ['columns', 'name', 0]],
  [{ skip: { Format: 'Baker' } }, ['skip', 'Format']],
  [{ dates: 'dmy' }, ['dates']],
])('%j is refused at %j', (options, path) => {
  expect(() => read(NIGHT, options)).toThrow(
    expect.objectContaining({ path, details: expect.objectContaining({ reason: expect.any(String) }) }),
  );
});

test('read/ imports nothing from guess/, and no imports make a circle', () => {
  const root = import.meta.dirname;
  const importsOf = (file) =>
    Array.from(
      readFileSync(join(root, file), 'utf8').matchAll(/from '(\.[^']*)'/g),
      ([, path]) => `${join(dirname(file), path)}.ts`,
    );
  const reach = new Map();
  function reachOf(file, above) {
    expect(above).not.toContain(file);
    if (!reach.has(file))
      reach.set(file, new Set(importsOf(file).flatMap((each) => [each, ...reachOf(each, [...above, file])])));
    return reach.get(file);
  }
  expect(reachOf('index.ts', [])).toContain(join('guess', 'layout.ts'));
  for (const file of readdirSync(join(root, 'read')))
    expect(`${[...reachOf(join('read', file), [])]}`).not.toContain('guess');
});
