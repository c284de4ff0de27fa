// Which night a row belongs to, and in which order the nights came. Averages rest on that order.
import { groupBy, show } from '@games/core';
import { datesIn, isoDate } from '../dates';
import { refuse } from '../errors';
import type { DateOrder } from '../layout';
import { distinct, memo } from '../lists';
import { YES } from '../read/cells';
import type { LeagueRow } from './row';

export interface NightRows {
  readonly date: string | undefined;
  readonly rows: readonly LeagueRow[];
}

const DAYS_A_YEAR = 366;

/** Days that can be compared. A season runs for less than a year, so without years it begins after the longest gap. */
function daysOf(dates: readonly string[]): number[] {
  const hasYears = dates.every(({ length }) => length === 10);
  const days = dates.map((date) => Date.parse(hasYears ? date : `2000-${date.slice(-5)}`) / 86_400_000);
  if (hasYears) return days;
  const sorted = days.toSorted((a, b) => a - b);
  const gaps = sorted.map((day, i) => day - (sorted[i - 1] ?? (sorted.at(-1) as number) - DAYS_A_YEAR));
  const first = sorted[gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b), 0))] as number;
  return days.map((day) => (day < first ? day + DAYS_A_YEAR : day));
}

function weekOf({ rows, date }: NightRows): number {
  const [, alone, first] = (rows[0]?.details.week ?? date)?.match(/^\D*(\d+)\D*$|^\p{L}+ (\d+)\b/u) ?? [];
  return Number(alone ?? first);
}

/** A sheet with neither dates nor weeks is one night, and so are a night's make-ups. */
export function nightsOf(rows: readonly LeagueRow[], order: DateOrder | undefined): NightRows[] {
  const tabOf = memo((sheet) => isoDate(sheet.replace(/^.*\.\w+, /, ''), { dates: order }) ?? sheet);
  const labelOf = ({ night, place: { sheet } }: LeagueRow): string | undefined =>
    night ?? (sheet && tabOf(sheet));
  const groups = groupBy(
    rows,
    (row) => `${labelOf(row)}|${Number(row.details.week) || ''}|${YES.test(row.details.makeUp ?? '')}`,
  );
  const nights = Array.from(groups.values(), (rows) => ({ date: labelOf(rows[0] as LeagueRow), rows }));
  const weeks = nights.map(weekOf);
  const sortedBy = (keys: readonly number[]): number[] =>
    [...nights.keys()].sort(
      (a, b) => Number(keys[a]) - Number(keys[b]) || Number(weeks[a]) - Number(weeks[b]) || 0,
    );
  const byWeek = weeks.every(Number.isInteger) ? sortedBy(weeks) : undefined;
  const known = nights.map(({ date = '' }) => datesIn(date, order));
  // Without weeks, a night whose label is no date stays with the one above it.
  let last = known.find(({ length }) => length) ?? [];
  const dates = known.map((each) => {
    if (each.length || byWeek) last = each;
    return last;
  });
  const [first, second] = (dates.every(({ length }) => length) ? [0, -1] : []).map((reading) =>
    sortedBy(daysOf(dates.map((each) => each.at(reading) as string))),
  );
  // The sheets that we write number the nights in their order, whatever their dates.
  const isNumbered =
    byWeek && distinct(weeks).length === weeks.length && rows.every(({ details }) => details.variant);
  const sorted = !isNumbered && first && `${first}` === `${second}` ? first : byWeek;
  if (first && !sorted) {
    const { date, rows } = nights[first.find((night, i) => night !== second?.[i]) ?? 0] as NightRows;
    const facts = { ...rows[0]?.place, option: 'dates' } as const;
    refuse(
      'bad-file',
      'doubtful-dates',
      `Dates such as ${show(date)} may have the day or the month first`,
      facts,
    );
  }
  return sorted?.map((i) => nights[i] as NightRows) ?? nights;
}
