import type { FinalScore, HandicapOptions, Rolls, Stats, Variant } from '@games/bowling';
import { handicap, stats } from '@games/bowling';
import { groupBy, under } from '@games/core';
import type { Place } from '../errors';
import type { Source } from '../open/sheet';
import { type Entry, hasBalls } from '../read/entry';
import { VACANCY, WHOLE_TEAM } from '../read/names';
import { checkOptions, type FileOptions, readSource } from '../reading';
import type { Report } from '../report';
import { highSeries, runsOf, usualSeries } from './series';

/** The options of `readScores`. */
export interface ScoresOptions extends FileOptions {
  readonly variant?: Variant | undefined;
  /** The games in a series. Unless given, as many as most nights have, or three. */
  readonly series?: number | undefined;
  /** Gives each bowler the handicap of their average. */
  readonly handicap?: HandicapOptions | undefined;
}

/** One game in a file. */
export interface FileGame extends Place {
  /** Its date or week, if the file has one. */
  readonly night: string | null;
  /** As `stats` takes it: the balls, or only the score. */
  readonly game: Rolls | FinalScore;
  readonly total: number;
  readonly over: boolean;
}

/** One bowler in a file, with their games in its order. */
export interface FileBowler {
  name: string;
  average: number | null;
  /** Only with the option `handicap`. */
  handicap?: number | null;
  /** As `stats` gives them, but no series spans two nights. */
  stats: Stats;
  games: FileGame[];
}

/** The bowlers of a file, in the order in which they first appear. */
export interface Scores extends Report {
  bowlers: FileBowler[];
}

/** A vacancy's scores are the league's, unless somebody bowled them. */
function whyNobodys({ name = '', slots, details }: Entry): string | undefined {
  const isBowled = slots.some((slot) => hasBalls(slot) || (details.variant && slot.kind === 'bowled'));
  return name === WHOLE_TEAM
    ? "A team's own games"
    : VACANCY.test(name) && !isBowled
      ? 'A vacancy'
      : undefined;
}

function whyNoGames(entry: Entry): string | undefined {
  const has = (kind: string): boolean => entry.slots.some((slot) => slot.kind === kind);
  return whyNobodys(entry) ?? (has('bowled') ? undefined : has('absent') ? 'An absence' : 'No games');
}

function gamesOf({ night, slots, place }: Entry): FileGame[] {
  const bowled = slots.filter((slot) => slot.kind === 'bowled');
  return bowled.map(({ game, total, over }) => ({ night: night ?? null, game, total, over, ...place }));
}

/**
 * Each bowler's games and figures. A bad row is reported and costs no other; a file that is not understood throws.
 * @example
 * const { bowlers } = readScores('Name,Game 1,Game 2,Game 3\nAnn,150,162,171');
 * bowlers.map(({ name, average, stats }) => [name, average, stats.highSeries]); // => [['Ann', 161, 483]]
 */
export function readScores(source: Source, options?: ScoresOptions): Scores {
  const given = checkOptions(options, 'variant', 'series', 'handicap');
  const { series, handicap: rule } = options ?? {};
  // Bad options are refused before a long file is read.
  stats([], { variant: options?.variant, series });
  if (rule !== undefined) under(['handicap'], () => handicap(0, rule));
  const { entries, variant, notes, report } = readSource(source, given, options?.variant);
  for (const entry of entries) {
    const reason = whyNoGames(entry);
    if (reason && !entry.hasError) notes.at(entry.place).skip(reason);
  }

  const named = entries.filter((entry) => entry.name && entry.slots.length && !whyNobodys(entry));
  const byName = [...groupBy(named, ({ name }) => name as string)];
  const runs = byName.map(([, own]) => runsOf(own));
  const length = series ?? usualSeries(named, runs.flat());
  const bowlers = byName.flatMap(([name, own], i): FileBowler[] => {
    const games = own.flatMap(gamesOf);
    const played = games.map(({ game }) => game);
    const figures = { ...stats(played, { variant }), highSeries: highSeries(runs[i] ?? [], length) };
    const { average } = figures;
    const given = rule && { handicap: average === null ? null : handicap(average, rule) };
    return games.length ? [{ name, average, ...given, stats: figures, games }] : [];
  });
  return { bowlers, ...report(bowlers.length > 0) };
}
