// A series is one night's games, and never spans two nights.
import { commonest, sum } from '../lists';
import type { Entry, Slot } from '../read/entry';

const USUAL_SERIES = 3;

/** Games that may make one or more series. */
export interface Run {
  readonly slots: Slot[];
  /** Whether the file says that these are one night's. */
  readonly isNight: boolean;
}

/** One bowler's games by row, by date, or from one game 1 to the next. Weeks come round again each season. */
export function runsOf(entries: readonly Entry[]): Run[] {
  const runs = new Map<unknown, Run>();
  let undated: Entry | undefined;
  for (const entry of entries) {
    const isRow = entry.slots.length > 1 && !entry.isList;
    const { date, week, gameNumber } = entry.details;
    if (!undated || week !== undated.details.week || (!week && gameNumber === '1')) undated = entry;
    const key = isRow ? entry.slots : date ? entry.night : undated;
    if (!runs.has(key)) runs.set(key, { slots: [], isNight: isRow || entry.night !== undefined });
    for (const slot of entry.slots) runs.get(key)?.slots.push(slot);
  }
  return [...runs.values()];
}

/** The games that most nights have. Nights of fewer than three count only if no row has room for more. */
export function usualSeries(entries: readonly Entry[], runs: readonly Run[]): number {
  const nights = runs
    .filter(({ isNight }) => isNight)
    .map(({ slots }) => slots.filter(({ kind }) => kind !== 'missed').length);
  const twoARow = entries.every(({ slots }) => slots.length === 2);
  return commonest(nights.filter((games) => games >= USUAL_SERIES)) ?? (twoARow ? 2 : USUAL_SERIES);
}

export function highSeries(runs: readonly Run[], length: number): number | null {
  let high: number | null = null;
  for (const { slots } of runs) {
    const totals = slots.map((slot) => (slot.kind === 'bowled' && slot.over ? slot.total : Number.NaN));
    for (let start = 0; start + length <= slots.length; start += length) {
      const series = sum(totals.slice(start, start + length));
      if (series >= (high ?? 0)) high = series;
    }
  }
  return high;
}
