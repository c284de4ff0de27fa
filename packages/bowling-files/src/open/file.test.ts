import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { LIMITS, openFile, readScores } from '../index';
import { csv, EXPECTED, SAVES, SHAPES, TABLES, TEXTS, totals, workbook } from '../testing/files';

const read = async (file) => readScores(await openFile(Buffer.from(file)));

async function expectClean(file) {
  const scores = await read(file);
  expect([totals(scores), scores.errors, scores.warnings], `${file}`).toEqual([EXPECTED, [], []]);
}

describe.each(Object.entries(SAVES))('saved with %s', (_, save) => {
  test.each(Object.entries(TEXTS))('%s without a header read the same', (_, text) => expectClean(save(text)));
  test.each(Object.entries(TABLES))('%s reads the same in every shape', async (_, rows) => {
    for (const shape of Object.values(SHAPES)) await expectClean(save(shape(rows)));
  });
});

test('an accent far into a Windows-1252 file is seen', async () => {
  const file = Buffer.from(`name,score\n${'Ann,150\n'.repeat(40_000)}José,99`, 'latin1');
  expect(Object.keys(totals(await read(file)))).toEqual(['Ann', 'José']);
});

test.each(Object.entries(TABLES))('%s reads the same from a workbook', (_, rows) =>
  expectClean(workbook({ Scores: [['Tuesday League'], [], ...rows] })),
);

test("a workbook's sheets are one season, without its notes", async () => {
  const header = ['Date', 'Name', 'Score'];
  const scores = await read(
    workbook({
      Notes: [['Fee', 20]],
      Autumn: [header, [new Date('2026-10-06'), 'Ann', 150]],
      Spring: [[], header, [new Date('2027-03-02'), 'ann', 160], ['', 'Bo', new Date('2026-07-03')]],
    }),
  );
  expect(scores).toMatchObject({
    bowlers: [
      {
        name: 'Ann',
        games: [
          { sheet: 'Autumn', line: 2, night: '2026-10-06' },
          { sheet: 'Spring', line: 3, night: '2027-03-02' },
        ],
      },
    ],
    errors: [{ sheet: 'Spring', line: 4, message: expect.stringContaining('turned it into a date') }],
    skipped: [{ sheet: 'Notes', line: 1, reason: 'The sheet has no table of games' }],
  });
});

test.each([
  [
    'a damaged workbook',
    () => workbook({ A: [['name']] }).slice(0, 200),
    'bad-file',
    'not a workbook that can be read',
  ],
  [
    'a damaged old workbook',
    () => Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(500)}`, 'hex'),
    'bad-file',
    'not a workbook that can be read',
  ],
  ['too many bytes', () => Buffer.alloc(LIMITS.bytes + 1), 'too-large', '32 MiB'],
  [
    'too much unpacked',
    () => zipSync({ 'a.xml': new Uint8Array(LIMITS.bytes + 1) }, { level: 1 }),
    'too-large',
    'when unpacked',
  ],
  ['too many cells', () => `${'150,'.repeat(9999)}\n`.repeat(401), 'too-large', '4,000,000 cells'],
  ['too many games', () => `Ann: ${'150 '.repeat(2600)}\n`.repeat(100), 'too-large', '250,000 games'],
  ['a PDF', () => '%PDF-1.7\n', 'bad-file', 'This is a PDF file'],
  ['UTF-16 with no mark', () => Buffer.from('Name,Score\nAnn,150', 'utf16le'), 'bad-file', 'UTF-16'],
  ['too many lines', () => '\n'.repeat(LIMITS.rows + 1), 'too-large', '1,048,576 lines'],
  [
    'a long row',
    () => `name,game\n${','.repeat(LIMITS.rowLength + 1)}`,
    'too-large',
    'Line 2: A row can be 64 KiB',
  ],
  [
    'too many bowlers',
    () => csv(Array.from({ length: LIMITS.bowlers + 1 }, (_, i) => [`Ann ${i}: 150`])),
    'too-large',
    '20,000 bowlers',
  ],
])('%s is refused', async (_, file, code, message) => {
  await expect(read(file())).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

test('only bytes are opened', async () => {
  await expect(openFile('Ann: 150')).rejects.toThrow('Expected the bytes of a file');
  expect(await openFile(new Uint8Array([88]).buffer)).toEqual([{ text: 'X', encoding: 'utf-8' }]);
});

const NIGHT = [
  ['Date', 'Name', 'Game 1', 'Game 2'],
  [new Date('2027-01-07'), 'Zoë', 150, 160],
];

test.each(['xlsx', 'biff8', 'ods'])('a workbook of type %s opens as plain JSON, in silence', async (type) => {
  const complain = vi.spyOn(console, 'error');
  const sheets = await openFile(workbook({ Scores: NIGHT }, type));
  expect(sheets).toStrictEqual([{ name: 'Scores', rows: [NIGHT[0], ['2027-01-07', 'Zoë', 150, 160]] }]);
  expect(complain).not.toHaveBeenCalled();
});

test('a hidden sheet is skipped, and a merged name is each row’s', async () => {
  const file = workbook(
    { Scores: [...NIGHT, ['', '', 170, 180]], Old: [NIGHT[0], ['', 'Bo', 99, 99]] },
    'xlsx',
    (book) => {
      book.Sheets.Scores['!merges'] = [{ s: { r: 1, c: 1 }, e: { r: 2, c: 1 } }];
      book.Workbook = { Sheets: [{}, { Hidden: 1 }] };
    },
  );
  const scores = await read(file);
  expect([totals(scores), scores.errors, scores.warnings]).toEqual([{ Zoë: [150, 160, 170, 180] }, [], []]);
  expect(scores.skipped).toMatchObject(
    [1, 2].map((line) => ({ sheet: 'Old', line, reason: 'The sheet is hidden' })),
  );
});

test.each([
  [{ t: 'e', v: 7 }, 'formula error'],
  [{ t: 's', v: '=160+2' }, 'with no value'],
])('the cell %j is an error, not a blank', async (cell, cause) => {
  const { errors } = await read(
    workbook({ Scores: NIGHT }, 'xlsx', ({ Sheets }) => Object.assign(Sheets.Scores, { D2: cell })),
  );
  expect(errors).toEqual([{ line: 2, message: expect.stringContaining(cause) }]);
});

function changedOds(sheets, change) {
  const parts = unzipSync(workbook(sheets, 'ods'));
  return zipSync({ ...parts, 'content.xml': strToU8(change(strFromU8(parts['content.xml']))) });
}

test('a hidden sheet of an .ods is skipped', async () => {
  const style = '<style:style style:name="ta9"><style:table-properties table:display="false"/></style:style>';
  const file = changedOds({ Old: [NIGHT[0], ['', 'Bo', 99, 99]], Scores: NIGHT }, (xml) =>
    xml
      .replace('</office:automatic-styles>', `${style}$&`)
      .replace(/(table:name="Old" table:style-name=")\w+/, '$1ta9'),
  );
  expect(totals(await read(file))).toEqual({ Zoë: [150, 160] });
});

test('an .ods may repeat empty cells without end, but not filled ones', async () => {
  const repeating = (cell) =>
    changedOds({ Scores: NIGHT }, (xml) =>
      xml.replace(
        '</table:table>',
        `<table:table-row table:number-rows-repeated="100000">${cell}</table:table-row>$&`,
      ),
    );
  const cell = '<table:table-cell table:number-columns-repeated="1000"';
  expect(totals(await read(repeating(`${cell}/>`)))).toEqual({ Zoë: [150, 160] });
  await expect(read(repeating(`${cell}><text:p>1</text:p></table:table-cell>`))).rejects.toMatchObject({
    code: 'too-large',
  });
});

test.each([
  ['utf-8', 0xe9],
  ['windows-1252', 0x81],
])('a name with a byte that %s lacks is pointed out', async (encoding, byte) => {
  const file = Buffer.from(`Name,Score\nJos${String.fromCharCode(byte)},150`, 'latin1');
  expect(readScores(await openFile(file, 'a', { encoding })).warnings).toMatchObject([
    { line: 2, option: 'encoding' },
  ]);
});

test('a form that is not filled in, and a tab of averages, say nothing of the scores', async () => {
  const header = ['', 'Keilaaja', 'Sarja 1', 'Sarja 2', 'Yht.'];
  const scores = await read(
    workbook({
      Form: [header, [1, '', '', '', 0]],
      Quarters: [
        ['Keilaaja', 'Jakso 1', 'Jakso 2'],
        ['Ann', 151, 152],
      ],
      March: [header, [1, 'Ann', 150, 160, 310]],
    }),
  );
  expect([totals(scores), scores.warnings]).toMatchObject([{ Ann: [150, 160] }, [{ sheet: 'Quarters' }]]);
});

test.each([
  ['windows-1251', 'Иван Петров,Мария Смирнова,Сергей Кузнецов', undefined],
  ['windows-1252', 'José,Søren', undefined],
  ['windows-1250', 'Dvořák,Łukasz', 'windows-1250'],
])('names in %s are read, and the layout says so', async (used, names, encoding) => {
  const letters = new TextDecoder(used).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const text = `Name,Score\n${names
    .split(',')
    .map((name) => `${name},150\n`)
    .join('')}`;
  const bytes = Uint8Array.from(text, (letter) => letters.indexOf(letter));
  const scores = readScores(await openFile(bytes, undefined, { encoding }));
  expect([`${Object.keys(totals(scores))}`, scores.layout.encoding]).toEqual([names, used]);
});

test('an encoding must exist', () =>
  expect(openFile(new Uint8Array(), 'a', { encoding: 'klingon' })).rejects.toMatchObject({
    code: 'bad-option',
    path: ['encoding'],
  }));

test('the sheets that release 1 gave are read after a trip through JSON', () => {
  const stored = JSON.parse(
    JSON.stringify([{ name: 'a.xlsx, Scores', rows: [...NIGHT, [null, null, null, null]] }]),
  );
  expect(readScores(stored).bowlers[0].games).toMatchObject([{ night: '2027-01-07' }, { total: 160 }]);
});
