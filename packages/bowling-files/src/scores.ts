import {
  type FinalScore,
  type HandicapOptions,
  handicap,
  type Rolls,
  type Stats,
  stats,
  type Variant,
} from '@games/bowling';
import { readOptions } from '@games/core';
import { readEntries } from './entries';
import { type Place, reject } from './errors';
import type { Entry } from './layouts/entry';
import { groupBy } from './lists';
import { isVacancy } from './names';
import { FILE_OPTIONS, type FileOptions, startReading } from './options';
import type { Report } from './problems';
import { highSeries, nightLabeller, runsOf, usualSeries } from './series';
import type { Source } from './sheet';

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

type Placed = Entry & { readonly place: Place };

/** A vacancy's scores are the league's, unless somebody bowled them. */
function isStandIn({ name, slots }: Entry): boolean {
  return isVacancy(name) && !slots.some((slot) => slot.kind === 'bowled' && Array.isArray(slot.game));
}

function gamesOf(entries: readonly Placed[], nightOf: (entry: Entry) => string | undefined): FileGame[] {
  return entries.flatMap((entry) => {
    const night = nightOf(entry) ?? null;
    const bowled = entry.slots.filter((slot) => slot.kind === 'bowled');
    return bowled.map(({ game, total, over }) => ({ night, game, total, over, ...entry.place }));
  });
}

/**
 * Each bowler's games and figures. A bad row is reported and costs no other; a file that is not understood throws.
 * @example
 * const { bowlers } = readScores('Name,Game 1,Game 2,Game 3\nAnn,150,162,171');
 * bowlers.map(({ name, average, stats }) => [name, average, stats.highSeries]); // => [['Ann', 161, 483]]
 */
export function readScores(source: Source, options?: ScoresOptions): Scores {
  const given = readOptions(options, ...FILE_OPTIONS, 'variant', 'series', 'handicap');
  const { variant, series, handicap: rule } = options ?? {};
  // Bad options are refused before a long file is read.
  stats([], { variant, series });
  if (rule !== undefined) handicap(0, rule);
  const reading = startReading(given, variant);
  const entries: Placed[] = [];
  const titles = readEntries(source, reading, {
    entry: (entry, place) => isStandIn(entry) || entries.push({ place, ...entry }),
  });

  const nightOf = nightLabeller(entries);
  const all = Array.from(
    groupBy(entries, ({ name }) => name),
    ([name, own]) => ({ name, games: gamesOf(own, nightOf), runs: runsOf(own, nightOf) }),
  );
  const length =
    series ??
    usualSeries(
      entries,
      all.flatMap(({ runs }) => runs),
    );
  const bowlers = all
    .filter(({ games }) => games.length)
    .map(({ name, games, runs }): FileBowler => {
      const figures = {
        ...stats(
          games.map(({ game }) => game),
          { variant },
        ),
        highSeries: highSeries(runs, length),
      };
      const { average } = figures;
      return {
        name,
        average,
        ...(rule && { handicap: average === null ? null : handicap(average, rule) }),
        stats: figures,
        games,
      };
    });
  const { errors, warnings } = reading.problems;
  if (!bowlers.length && !errors.length) reject('The file has no games');
  return { bowlers, errors, warnings, titles };
}
