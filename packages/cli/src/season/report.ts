import { stringify } from 'csv-stringify/sync';
import { table } from '../terminal';
import type { Bowler } from './season';

type Column = readonly [title: string, figure: (bowler: Bowler) => number | null | undefined];

const percent = (rate: number | null): number | null => (rate === null ? null : Math.round(rate * 100));

const FIGURES: readonly Column[] = [
  ['Games', ({ stats }) => stats.games],
  ['Unfinished', ({ stats }) => stats.unfinished],
  ['Average', ({ average }) => average],
  ['High game', ({ stats }) => stats.highGame],
  ['High series', ({ stats }) => stats.highSeries],
  ['Strike %', ({ stats }) => percent(stats.strikeRate)],
  ['Spare %', ({ stats }) => percent(stats.spareRate)],
  ['Open %', ({ stats }) => percent(stats.openRate)],
];
const HANDICAP: Column = ['Handicap', ({ handicap }) => handicap];

function rowsOf(bowlers: readonly Bowler[], withHandicap: boolean, none: string): string[][] {
  const columns = withHandicap ? [...FIGURES, HANDICAP] : FIGURES;
  return [
    ['Name', ...columns.map(([title]) => title)],
    ...bowlers.map((bowler) => [bowler.name, ...columns.map(([, figure]) => `${figure(bowler) ?? none}`)]),
  ];
}

export function seasonTable(bowlers: readonly Bowler[], withHandicap: boolean): string {
  return table(rowsOf(bowlers, withHandicap, '-'));
}

export function seasonCsv(bowlers: readonly Bowler[], withHandicap: boolean): string {
  return stringify(rowsOf(bowlers, withHandicap, ''), {
    escape_formulas: true,
    // Where a spreadsheet splits at semicolons, a formula could begin after one.
    quoted_match: /;/,
    // Excel reads a file without the mark in the system's old encoding.
    bom: bowlers.some(({ name }) => /\P{ASCII}/u.test(name)),
    eof: false,
  });
}
