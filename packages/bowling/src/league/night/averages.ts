import { groupBy } from '@games/core';
import { averageOf, sum } from '../../figures/arithmetic';
import { handicapOf } from '../../figures/averages';
import { TO_COME } from '../season/games';
import type { League } from '../season/rules';
import type { CheckedBowler } from '../season/season';
import type { Row } from '../season/sides';

/** What a bowler's average is worked from. The pins and games include those carried over. */
export interface BowlerRecord {
  readonly enteringAverage?: number | undefined;
  readonly totalPins: number;
  readonly games: number;
  /** Whether something was refused that could have given them an average. */
  readonly inDoubt?: boolean | undefined;
}

export type Records = Map<string, BowlerRecord>;

export interface NightAverage {
  readonly average: number | null;
  /** Whether no ball still to be bowled can change it. */
  readonly settled: boolean;
}

/** What the bowlers bring to the first night. */
export function openRecords(bowlers: ReadonlyMap<string, CheckedBowler>): Records {
  const records: Records = new Map();
  for (const [name, { enteringAverage, carried, where }] of bowlers)
    records.set(name, {
      enteringAverage: enteringAverage ?? undefined,
      totalPins: carried?.totalPins ?? 0,
      games: carried?.games ?? 0,
      inDoubt: where.hasProblem,
    });
  return records;
}

/** The average of all earlier games, with its fraction. An entering average stands until there are enough. */
export function exactAverage(
  { enteringAverage, totalPins, games }: BowlerRecord,
  league: League,
): number | null {
  if (!games) return enteringAverage ?? null;
  return games < league.enteringGames && enteringAverage !== undefined ? enteringAverage : totalPins / games;
}

export function nextAverage(record: BowlerRecord, league: League): number | null {
  const exact = exactAverage(record, league);
  return exact === null ? null : Math.floor(exact);
}

/**
 * Adds a night's games to the records, and gives the average that each bowler has for that night: the one that
 * stood before it, or for a newcomer the night's own. Only games that a bowler finished count.
 */
export function recordNight(
  rows: readonly Row[],
  records: Records,
  league: League,
): Map<string | undefined, NightAverage> {
  const averages = new Map<string | undefined, NightAverage>();
  for (const [name, own] of groupBy(rows, ({ name }) => name)) {
    if (!name) continue;
    const games = own.flatMap(({ games, isRepeat }) => (isRepeat ? TO_COME : games));
    const scores = games.filter(({ kind }) => kind === 'bowled').map(({ score }) => score as number);
    const before: BowlerRecord = records.get(name) ?? { totalPins: 0, games: 0 };
    const known = nextAverage(before, league);
    // One whose earlier games were refused is no newcomer, and has no average until they are mended.
    const isNew = scores.length > 0 && !before.inDoubt;
    averages.set(name, {
      average: known ?? (isNew ? averageOf(sum(scores), scores.length) : null),
      settled: known !== null || games.every(({ kind }) => kind !== 'unfinished'),
    });
    records.set(name, {
      enteringAverage: before.enteringAverage,
      totalPins: before.totalPins + sum(scores),
      games: before.games + scores.length,
      inDoubt: before.inDoubt || own.some(({ inDoubt }) => inDoubt),
    });
  }
  return averages;
}

/** The handicap of an average, if the league works it `per` bowler or team as asked. */
export function handicapFor(average: number | null, per: 'bowler' | 'team', { handicap }: League): number {
  return average !== null && handicap?.per === per ? handicapOf(average, handicap) : 0;
}
