import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLeague, readScores } from './index';
import { csv } from './testing/files';
import { SHEET } from './testing/league';

const gamesOf = ({ bowlers }) =>
  bowlers.flatMap(({ name, games }) => games.map(({ night, total }) => `${night} ${name} ${total}`)).sort();

test('exports count each game once, however they overlap and spell their dates', () => {
  const row = fc.tuple(fc.constantFrom('Ann', 'Bo'), fc.constantFrom(140, 150, 160));
  const nights = fc.array(fc.array(row, { minLength: 1, maxLength: 4 }), { minLength: 6, maxLength: 6 });
  const spans = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(nights, spans, (nights, spans) => {
      const weeksOf = ([a, b]) => [...nights.keys()].slice(Math.min(a, b), Math.max(a, b) + 1);
      const fileOf = (weeks, i) => {
        const rows = weeks.flatMap((week) =>
          nights[week].map((row) => [i % 2 ? `1${week} Jan 2027` : `2027-01-1${week}`, ...row]),
        );
        return { text: csv([['Date', 'Name', 'Score'], ...rows]) };
      };
      const whole = fileOf([...new Set(spans.flatMap(weeksOf))], 0);
      expect(gamesOf(readScores(spans.map(weeksOf).map(fileOf)))).toEqual(gamesOf(readScores(whole)));
    }),
  );
});

test('without dates, a run of scores is a repeat and scattered ones are not', () => {
  const count = (...files) =>
    readScores(files.map((scores) => ({ text: csv([['Score'], ...scores.map((score) => [score])]) })))
      .bowlers[0].games.length;
  const season = [150, 161, 172, 143, 154, 165, 176];
  expect([count([150, 161, 172], season), count([172, 150, 154], season)]).toEqual([7, 10]);
});

test("a league's first night beside its season has its vacancy once", () => {
  const league = readLeague([{ text: csv(SHEET.slice(0, 7)) }, { text: csv(SHEET) }]);
  expect([league.errors, league.season]).toEqual([[], readLeague(csv(SHEET)).season]);
});

test('an export that corrects an earlier one is pointed out', () => {
  const file = (last) => ({
    text: `Date,Name,Score\n2027-01-07,Ann,150\n2027-01-07,Bo,160\n2027-01-07,Cy,${last}`,
  });
  expect(
    readScores([file(170), file(171)])
      .warnings.map(({ message }) => message)
      .join(),
  ).toContain('counted twice');
});
