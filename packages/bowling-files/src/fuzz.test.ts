import { checkSeason } from '@games/bowling/league';
import { fuzz, mutated, unlessRefused } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRulesError, openFile, readLeague, readScores } from './index';
import { csv, SAVES, SHAPES, TABLES, TEXTS, workbook } from './testing/files';
import { SHEET } from './testing/league';

const FILES = [
  ...Object.values(TEXTS),
  ...Object.values(TABLES).flatMap((rows) => [csv(rows), csv(rows, '\t'), SHAPES['quotes and spaces'](rows)]),
];
const PIECES = [
  ...'X/-0179a,;:|\t\n\r"# \0\x1b\x9b\u202e\ufeff',
  '',
  '10',
  '150',
  '""',
  'name',
  '#N/A',
  '7-Mar',
  'Total',
  'Vacant',
  'Forfeit',
  'Bye',
  '[]',
  'i150',
  '\nRanking\n',
];

function expectPrintable({ errors, warnings, skipped, titles }, names) {
  const texts = [
    ...names.map(({ name }) => name),
    ...titles,
    ...skipped.map(({ reason }) => reason),
    ...[...errors, ...warnings].map(({ message }) => message),
  ];
  expect(texts.join()).not.toMatch(/[\p{Cc}\p{Bidi_C}]/u);
}

/** Each row that is not empty is a header, or has a game, an error or a reason to be skipped. */
function expectAccounted(text, { errors, skipped, layout }, games) {
  const told = new Set([...errors, ...skipped, ...games].map(({ line }) => line));
  const headers = layout.tables.map(({ columns }) => lettersOf(columns.map(({ title }) => title).join('')));
  const lost = text
    .split(/\r\n?|\n/)
    .filter((row, i) => lettersOf(row) && !told.has(i + 1) && !headers.includes(lettersOf(row)));
  // A quote makes one row of several lines.
  if (!text.includes('"')) expect(lost).toEqual([]);
}

const lettersOf = (text) => text.replace(/[^a-z\d]/gi, '').toLowerCase();

/** Fuzzes `read`, and fails unless a good share of the inputs gave something to check. */
function fuzzReading(name, inputs, read, holds) {
  const outcomes = { all: 0, read: 0 };
  fuzz(name, inputs, (input) => {
    const result = unlessRefused(() => read(input));
    outcomes.all++;
    if (!result) return;
    outcomes.read++;
    holds(result, input);
  });
  test(`${name}: many inputs were read`, () => expect(outcomes.read).toBeGreaterThan(outcomes.all / 3));
}

fuzzReading('readScores', mutated(fc.constantFrom(...FILES), PIECES), readScores, (scores, text) => {
  expectPrintable(scores, scores.bowlers);
  expectAccounted(
    text,
    scores,
    scores.bowlers.flatMap(({ games }) => games),
  );
  expect(readScores(text, { layout: JSON.parse(JSON.stringify(scores.layout)) }).bowlers).toEqual(
    scores.bowlers,
  );
  for (const { games, stats } of scores.bowlers) {
    expect(stats.totalPins).toBe(games.reduce((sum, { total, over }) => sum + (over ? total : 0), 0));
  }
});

const rules = { handicap: { basis: 200, percent: 90 } };
fuzzReading(
  'readLeague',
  mutated(fc.constant(csv(SHEET)), PIECES),
  (text) => readLeague(text, { rules }),
  (league) => {
    expectPrintable(league, [...league.standings.teams, ...league.standings.bowlers]);
    // Each error holds a match, and no match is held in silence.
    expect(checkSeason(league.season).length > 0).toBe(league.errors.length > 0);
  },
);

const cell = fc.oneof(
  fc.constantFrom(...PIECES, ...SHEET.flat()),
  fc.jsonValue({ maxDepth: 1 }),
  fc.date(),
  fc.double(),
);
const sheets = fc.array(fc.array(cell)).map((below) => ({ rows: [...SHEET.slice(0, 5), ...below] }));
fuzzReading(
  'rows of any cells',
  sheets,
  (sheet) => [readScores(sheet), readLeague(sheet)],
  (results) => {
    for (const result of results) expectPrintable(result, []);
  },
);

const damaged = FILES.filter((file) => file.split('\n').length > 4 && !file.includes('"')).map((file) => {
  const lines = file.split('\n');
  // Only the third line changes, and it stays one line.
  return mutated(fc.constant(lines[2]), PIECES).map((line) => [
    file,
    lines.with(2, line.replace(/[\r\n]/g, '')).join('\n'),
  ]);
});

fuzzReading(
  'a damaged row costs no other row in silence',
  fc.oneof(...damaged),
  (pair) => pair.map((file) => readScores(file)),
  ([before, after]) => {
    const others = ({ bowlers }) =>
      bowlers
        .flatMap(({ games }) => games)
        .filter(({ line }) => line !== 3)
        .map(({ line, total }) => `${line}: ${total}`)
        .sort();
    const isTold =
      after.warnings.length ||
      after.errors.some(({ line, message }) => line !== 3 || message.includes('quote'));
    if (!isTold) expect(others(after)).toEqual(others(before));
  },
);

test('damaged bytes are read or refused', async () => {
  const files = fc.constantFrom(workbook({ Scores: TABLES['a night a row'] }), SAVES['UTF-16'](TEXTS.scores));
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(files, edits, async (file, edits) => {
      const bytes = new Uint8Array(file);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      const outcome = await openFile(bytes)
        .then(readScores)
        .catch((error) => error);
      expect(outcome).toSatisfy((each) => isRulesError(each) || Array.isArray(each.bowlers));
    }),
  );
});
