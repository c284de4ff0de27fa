// Sorts a league's rows into nights. Averages rest on their order, which need not be the file's.
import { readDates } from '../dates';
import { refuse } from '../errors';
import { groupBy } from '../lists';
import { quote } from '../problems';
import { nightLabeller } from '../series';
import type { LeagueRow } from './row';

export interface NightRows {
  readonly date: string | undefined;
  readonly rows: readonly LeagueRow[];
}

function sortedBy<Key>(nights: readonly NightRows[], keys: readonly Key[]): NightRows[] {
  return [...nights.keys()]
    .sort((a, b) => Number((keys[a] as Key) > (keys[b] as Key)) - Number((keys[a] as Key) < (keys[b] as Key)))
    .map((i) => nights[i] as NightRows);
}

function isSame(a: readonly NightRows[], b: readonly NightRows[]): boolean {
  return a.every((night, i) => night === b[i]);
}

function inOrder(nights: readonly NightRows[]): readonly NightRows[] {
  const [first, second] = readDates(nights.map(({ date }) => date ?? '')).map((dates) =>
    sortedBy(nights, dates),
  );
  if (first && (!second || isSame(first, second))) return first;
  const weeks = nights.map(({ rows, date }) => Number((rows[0]?.week ?? date)?.match(/^\D*(\d+)\D*$/)?.[1]));
  if (weeks.every(Number.isInteger)) return sortedBy(nights, weeks);
  if (!first || !second) return nights;
  // A sheet is kept oldest first or newest first.
  const likely = [nights, nights.toReversed()].flatMap((kept) =>
    [first, second].filter((order) => isSame(order, kept)),
  );
  const { date = '', rows } = nights[0] as NightRows;
  return (
    likely[0] ??
    refuse(
      'bad-file',
      `Dates such as ${quote(date)} may have the day or the month first: write them as 2027-01-31, or add a Week column`,
      rows[0]?.place,
    )
  );
}

/** A sheet with neither dates nor weeks is one night. Nights that nobody has bowled yet are left out. */
export function nightsOf(rows: readonly LeagueRow[]): readonly NightRows[] {
  const nightOf = nightLabeller(rows);
  const nights = Array.from(
    groupBy(rows, (row) => nightOf(row) ?? row.place.sheet),
    ([date, rows]) => ({ date, rows }),
  );
  return inOrder(nights).filter(({ rows }) =>
    rows.some(({ slots }) => slots.some(({ kind }) => kind !== 'missed' && kind !== 'vacant')),
  );
}
