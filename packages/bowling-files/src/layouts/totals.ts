// What a file works out from its games. It is checked, and never counted.
import { scorecard } from '@games/bowling';
import { cellText, numberIn } from '../cells';
import type { Reading } from '../options';
import { quote } from '../problems';
import type { Bowled, Slot } from './entry';

/** A game's stated score may include its handicap. */
export function checkScore(
  cell: string,
  { game, total }: Bowled,
  handicap: number,
  { variant, problems }: Reading,
): void {
  const text = cellText(cell, 'The score');
  const stated = numberIn(text);
  if (!text || 'score' in game || stated === total || stated === total + handicap) return;
  // An unfinished game's sheet shows the last settled frame.
  const settled = scorecard(game, { variant }).frames.findLast(({ runningTotal }) => runningTotal !== null);
  if (stated === undefined || stated !== settled?.runningTotal) {
    problems.error(`The file says the score is ${stated ?? quote(text)}, but the balls give ${total}`);
  }
}

/** The pins of a row, unless a game in it is absent, vacant or unread: sheets count those in many ways. */
export function seriesOf(slots: readonly Slot[]): { pins: number; games: number } | undefined {
  const bowled = slots.filter((slot) => slot.kind === 'bowled');
  if (!bowled.length || slots.some(({ kind }) => kind !== 'bowled' && kind !== 'missed')) return undefined;
  return { pins: bowled.reduce((sum, { total }) => sum + total, 0), games: bowled.length };
}

/** Whether a total is the row's pins, with or without a handicap for each game or for the series. */
export function isSeries(total: number, slots: readonly Slot[], handicap: number | undefined): boolean {
  const series = seriesOf(slots);
  if (!series) return true;
  const extra = total - series.pins;
  return handicap === undefined
    ? extra >= 0 && extra % series.games === 0
    : [0, handicap, handicap * series.games].includes(extra);
}

export function checkSeries(
  cell: string,
  slots: readonly Slot[],
  handicap: number | undefined,
  { problems }: Reading,
): void {
  const total = numberIn(cell);
  if (total && !isSeries(total, slots, handicap)) {
    problems.warn(`The file says the series is ${total}, but the games give ${seriesOf(slots)?.pins}`);
  }
}
