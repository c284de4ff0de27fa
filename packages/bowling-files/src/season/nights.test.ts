import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isoDate, readLeague, readScores } from '../index';

const sheetOf = (dates) =>
  `Date,Team,Bowler,Score\n${dates.map(([date, score]) => `"${date}",Owls,Ann,${score}`).join('\n')}`;
const scoresOf = ({ standings }) => standings.nights.map(({ matches }) => matches[0][0].scratch);

test.each([
  '7-Jan-27',
  'Thursday, January 7th, 2027',
  '7. Januar 2027',
  '7 de enero de 2027',
  '7 janv. 2027',
  '7 stycznia 2027',
  '7 января 2027 г.',
  '2027年1月7日',
  '07.01.2027 19:30',
  '46394',
])('%s is a date', (date) =>
  expect(readScores(sheetOf([[date, 150]])).bowlers[0].games[0].night).toBe('2027-01-07'),
);

test.each(['Marathon 5 2027', '31 Feb 2027', 'Finals'])('%s is only a label', (label) =>
  expect(readScores(sheetOf([[label, 150]])).bowlers[0].games[0].night).toBe(label),
);

test('a season without years is in order wherever it begins, and however its rows are listed', () => {
  const formats = [
    { day: 'numeric', month: 'short' },
    { weekday: 'short', day: 'numeric', month: 'long' },
  ];
  const weeks = fc.shuffledSubarray([...Array(26).keys()], { minLength: 2 });
  fc.assert(
    fc.property(
      fc.nat(365),
      weeks,
      fc.constantFrom('en-US', 'en-GB', 'de', 'es', 'fr'),
      fc.constantFrom(...formats),
      (start, weeks, language, format) => {
        const dates = weeks.map((week) => [
          new Date(2026, 0, 1 + start + 7 * week).toLocaleDateString(language, format),
          100 + week,
        ]);
        expect(scoresOf(readLeague(sheetOf(dates)))).toEqual(weeks.map((week) => 100 + week).sort());
      },
    ),
  );
});

test('a doubt about day and month is asked only where it matters', () => {
  const doubtful = sheetOf([
    ['1/2/2027', 101],
    ['2/1/2027', 102],
  ]);
  expect(() => readLeague(doubtful)).toThrow(expect.objectContaining({ option: 'dates' }));
  expect(scoresOf(readLeague(doubtful, { dates: 'day-first' }))).toEqual([102, 101]);
  expect(
    scoresOf(
      readLeague(
        sheetOf([
          ['1/9/2027', 102],
          ['1/2/2027', 101],
        ]),
      ),
    ),
  ).toEqual([101, 102]);
});

test('nights on one day of the week show the order of day and month', () => {
  const league = readLeague(
    sheetOf([
      ['4/2/2027', 102],
      ['7/1/2027', 101],
      ['11/3/2027', 103],
    ]),
  );
  expect([scoresOf(league), league.layout.dates]).toEqual([[101, 102, 103], 'day-first']);
});

const datesOf = (typed, options) => {
  const { season, doubtfulDate } = readLeague(sheetOf(typed.map((date) => [date, 150])), options);
  return [season.nights.map(({ date }) => date), doubtfulDate];
};

test.each(['.', '/', '-'])('the order of day and month holds with %s between them', (mark) => {
  const typed = ['1.7.27', '2.4.27'].map((date) => date.replaceAll('.', mark));
  expect(datesOf(typed, { dates: 'month-first' })).toEqual([['2027-01-07', '2027-02-04'], null]);
  expect(datesOf(typed, { dates: 'day-first' })).toEqual([['2027-04-02', '2027-07-01'], null]);
  expect(datesOf([typed[0], ['1', '14', '27'].join(mark)])).toEqual([['2027-01-07', '2027-01-14'], null]);
});

test('a date that reads both ways stays as typed, and is named', () => {
  expect(datesOf(['10/1/2026', '10/8/2026'])).toEqual([['10/1/2026', '10/8/2026'], '10/1/2026']);
});

test('a label that is no date leaves the other nights in order', () => {
  expect(datesOf(['2027-01-14', 'Finals', '2027-01-07'])[0]).toEqual(['2027-01-07', '2027-01-14', 'Finals']);
});

test('a date that the order rules out is pointed out', () => {
  const { warnings } = readScores(sheetOf([['14.1.27', 150]]), { dates: 'month-first' });
  expect(warnings).toMatchObject([{ line: 2, option: 'dates' }]);
});

test.each([
  ['10/8/2026', {}, null],
  ['10/8/2026', { dates: 'day-first' }, '2026-08-10'],
  ['13/8/2026', {}, '2026-08-13'],
  ['8-Oct', {}, null],
  ['8-Oct', { near: '2027-01-07' }, '2026-10-08'],
  ['Jan 7', { near: '2026-10-08' }, '2027-01-07'],
  ['29 Feb', { near: '2027-12-01' }, '2028-02-29'],
  ['Week 3', { near: '2027-12-01' }, null],
])('%s with %j is %s', (typed, options, date) => expect(isoDate(typed, options)).toBe(date));

test.each([[7], ['8-Oct', { near: 'Oct' }], ['8-Oct', { dates: 'dmy' }], ['8-Oct', { year: 1 }]])(
  'isoDate refuses %j, %j',
  (typed, options) =>
    expect(() => isoDate(typed, options)).toThrow(expect.objectContaining({ name: 'RulesError' })),
);
