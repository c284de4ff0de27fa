import { failWithin, oneOf } from '@games/core';
import { type Bowled, checkSameVariant, type GapOptions, type Reading, readingOf } from '../input/bowled';
import { checkFigure } from '../input/figures';
import { type BowledGame, type FinalScore, readGame } from '../input/game';
import { refuseFigure } from '../input/refusals';
import { isSpare, isStrike } from '../rules/frame';
import type { Line } from '../rules/line';
import type { VariantRules } from '../rules/variants';
import { averageOf, highest, sum } from './arithmetic';
import { racksOf } from './racks';
import { type LeaveTally, RackCounter, type Tallies, type Tally } from './tallies';

/** One bowler's figures. Rates run from 0 to 1; a figure with nothing to divide by is `null`. */
export interface Stats {
  /** Finished games. Only they count towards the other figures, unless `live` is set. */
  games: number;
  unfinished: number;
  totalPins: number;
  average: number | null;
  highGame: number | null;
  /** The best of games 1 to 3, 4 to 6, and so on, where all are finished. The option `series` sets their length. */
  highSeries: number | null;
  /** Strikes over racks. Every rack of the tenth frame counts. */
  strikeRate: number | null;
  /** Spares over racks that had a second ball. */
  spareRate: number | null;
  /** Racks with neither strike nor spare, over racks that had a strike or a second ball. */
  openRate: number | null;
  firstBallAverage: number | null;
  /** Games with a strike or spare in all ten frames. */
  cleanGames: number;
  /** The most strikes in a row within one game. */
  longestStrikeRun: number;
  /** Spares over second balls at a single pin. */
  singlePinConversion: number | null;
  /** Spares over second balls at a split. */
  splitConversion: number | null;
  tallies: Tallies;
  /** First-ball leaves that were given as pins, commonest first. */
  leaves: LeaveTally[];
}

/** The options of `stats`. */
export interface StatsOptions extends GapOptions {
  /** The games in a series; the default is 3. */
  readonly series?: number | undefined;
  /** Whether the racks of unfinished games count. Such a game is never in the average or the highs. */
  readonly live?: boolean | undefined;
}

const MAX_SERIES = 1000;

function isClean({ frames }: Line): boolean {
  return frames.every((frame) => frame && (isStrike(frame) || isSpare(frame)));
}

function rateOf({ made, attempts }: Tally): number | null {
  return attempts ? made / attempts : null;
}

/** The games one by one, since a season's frames are too many to keep. Figures do not mix variants. */
function* readGames(games: unknown, reading: Reading): Generator<BowledGame> {
  if (!Array.isArray(games)) refuseFigure('not-games', { given: games });
  let firstRules: VariantRules | undefined;
  for (const [i, given] of games.entries()) {
    try {
      const game = readGame(given, reading);
      firstRules ??= game.rules;
      if (game.rules) checkSameVariant(game.rules, firstRules);
      yield game;
    } catch (error) {
      failWithin(error, { where: `Game ${i + 1}`, game: i + 1, path: [i] });
    }
  }
}

/**
 * Statistics over one bowler's games, in the order they were bowled. A game known only by its score
 * counts in the average and the highs, and not in the rates.
 * @example
 * const season = ['X X X X X X X X X XXX', '9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/9', 'X 7/'].map((game) => parse(game));
 * const { games, unfinished, average, singlePinConversion } = stats(season);
 * [games, unfinished, average, singlePinConversion]; // => [2, 1, 245, 1]
 * stats([{ score: 178 }, { score: 190 }], { series: 2 }).highSeries; // => 368
 */
export function stats(games: readonly (Bowled | FinalScore)[], options?: StatsOptions): Stats {
  const reading = readingOf(options, 'gaps', 'series', 'live');
  const { series: seriesLength = 3 } = options ?? {};
  checkFigure(seriesLength, 'The games in a series', MAX_SERIES, 1, 'series');
  const live = oneOf(options?.live, [false, true], 'live', 'live');
  const counter = new RackCounter();
  const scores: number[] = [];
  const series: number[] = [];
  let read = 0;
  let finishedInARow = 0;
  let cleanGames = 0;

  for (const { score, over, line } of readGames(games, reading)) {
    read++;
    finishedInARow = over ? finishedInARow + 1 : 0;
    if (line && (over || live)) counter.addGame(racksOf(line), line.rules);
    if (!over) continue;
    scores.push(score);
    const endsSeries = read % seriesLength === 0 && finishedInARow >= seriesLength;
    if (endsSeries) series.push(sum(scores.slice(-seriesLength)));
    if (line && isClean(line)) cleanGames++;
  }

  const totalPins = sum(scores);
  const { strikes, spares, singlePins, splits } = counter.tallies;
  return {
    games: scores.length,
    unfinished: games.length - scores.length,
    totalPins,
    average: scores.length ? averageOf(totalPins, scores.length) : null,
    highGame: highest(scores),
    highSeries: highest(series),
    cleanGames,
    strikeRate: rateOf(strikes),
    spareRate: rateOf(spares),
    openRate: rateOf({ made: spares.attempts - spares.made, attempts: strikes.made + spares.attempts }),
    firstBallAverage: rateOf({ made: counter.firstBallPins, attempts: strikes.attempts }),
    longestStrikeRun: counter.longestStrikeRun,
    singlePinConversion: rateOf(singlePins),
    splitConversion: rateOf(splits),
    tallies: counter.tallies,
    leaves: [...counter.leaves.values()].sort((a, b) => b.count - a.count),
  };
}
