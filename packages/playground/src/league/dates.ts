// Which of two nights came first, however their dates are written.
import { type DateOrder, isoDate } from '@games/bowling-files';
import type { League } from './league';

const IN_A_LEAP_YEAR = '2000-07-01';
const YEAR_MS = 366 * 86_400_000;

/** Within a leap year, whatever its own. NaN if it is no date. */
function timeOf(text: string | undefined, dates: DateOrder | undefined): number {
  const date = text && isoDate(text, { dates, near: IN_A_LEAP_YEAR });
  return date ? Date.parse(`2000${date.slice(4)}`) : NaN;
}

/** Whether it could have the day or the month first. */
export function isDoubtful(text: string | undefined): text is string {
  return Math.abs(timeOf(text, 'day-first') - timeOf(text, 'month-first')) > 0;
}

function aroundYear(time: number): number {
  return (time + 2 * YEAR_MS) % YEAR_MS;
}

/** Compares two labels as a sort does. It gives NaN where there is no telling, as for a week and a date. */
export function calendarOf({
  nights,
  dates,
}: League): (a: string | undefined, b: string | undefined) => number {
  // Without years, the next season begins half a year from the middle of this one.
  const times = nights.map(({ date }) => timeOf(date, dates)).filter(Number.isFinite);
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  const start = first + aroundYear(last - first) / 2 - YEAR_MS / 2;
  const known = new Map<string, number[]>();
  function scalesOf(text: string): number[] {
    const scales = known.get(text) ?? [
      Date.parse(isoDate(text, { dates }) ?? ''),
      aroundYear(timeOf(text, dates) - start),
      Number(/^(?:week|wk)? ?#?(\d{1,3})$/i.exec(text)?.[1]),
    ];
    known.set(text, scales);
    return scales;
  }
  return (a, b) => {
    if (!a || !b) return NaN;
    if (a.toLowerCase() === b.toLowerCase()) return 0;
    const others = scalesOf(b);
    return (
      scalesOf(a)
        .map((each, i) => each - Number(others[i]))
        .find(Number.isFinite) ?? NaN
    );
  };
}
