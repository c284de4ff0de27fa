import { failWithin, show } from '@games/core';
import { fail } from '../errors';
import { ballsOf, isSpare, isStrike, isStrikeBall } from '../rules/frame';
import { type Line, type Rolls, readLine } from '../rules/line';
import { totalOf } from '../rules/total';
import { isOver } from '../rules/turn';
import { rulesOf, type ScoreOptions } from '../rules/variants';
import type { VariantRules } from '../rules/variants/variant';
import { averageOf } from './average';
import { sum } from './figure';
import { RackTally } from './racks';

/**
 * One bowler's figures. Rates run from 0 to 1; a figure with nothing to divide by is `null`.
 * @example
 * const { average, strikeRate }: Stats = stats([]);
 */
export interface Stats {
  /** Finished games. Only they count towards the other figures. */
  games: number;
  unfinished: number;
  totalPins: number;
  average: number | null;
  highGame: number | null;
  /** The best of games 1 to 3, 4 to 6, and so on, where all three are finished. */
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
  /** First-ball leaves that were given as pins and had a second ball, commonest first. */
  leaves: { standing: number[]; count: number; converted: number }[];
}

function highest(numbers: readonly number[]): number | null {
  return numbers.length ? numbers.reduce((a, b) => Math.max(a, b)) : null;
}

function isClean({ frames }: Line): boolean {
  return frames.every((frame) => isStrike(frame) || isSpare(frame));
}

function longestStrikeRunOf({ frames }: Line): number {
  let run = 0;
  let longest = 0;
  for (const frame of frames) {
    for (const ball of ballsOf(frame)) {
      run = isStrikeBall(ball) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
  }
  return longest;
}

function readGame(rolls: unknown, game: number, rules: VariantRules): Line {
  try {
    return readLine(rolls, rules);
  } catch (error) {
    return failWithin(error, `Game ${game}`, { game });
  }
}

/**
 * Statistics over one bowler's games, in the order they were bowled.
 * @example
 * const season = ['X X X X X X X X X XXX', '9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/9', 'X 7/'].map((game) => parse(game));
 * const { games, unfinished, average, singlePinConversion } = stats(season);
 * [games, unfinished, average, singlePinConversion]; // => [2, 1, 245, 1]
 */
export function stats(games: readonly Rolls[], options?: ScoreOptions): Stats {
  const rules = rulesOf(options);
  if (!Array.isArray(games)) fail('bad-roll', `Expected a list of games, not ${show(games)}`);
  const racks = new RackTally(rules.rack);
  const scores: number[] = [];
  const series: number[] = [];
  let finishedInARow = 0;
  let cleanGames = 0;
  let longestStrikeRun = 0;

  for (const [i, rolls] of games.entries()) {
    const line = readGame(rolls, i + 1, rules);
    finishedInARow = isOver(line) ? finishedInARow + 1 : 0;
    if (!finishedInARow) continue;
    scores.push(totalOf(line));
    if (i % 3 === 2 && finishedInARow >= 3) series.push(sum(scores.slice(-3)));
    for (const frame of line.frames) racks.add(frame);
    if (isClean(line)) cleanGames++;
    longestStrikeRun = Math.max(longestStrikeRun, longestStrikeRunOf(line));
  }

  const totalPins = sum(scores);
  return {
    games: scores.length,
    unfinished: games.length - scores.length,
    totalPins,
    average: scores.length ? averageOf(totalPins, scores.length) : null,
    highGame: highest(scores),
    highSeries: highest(series),
    strikeRate: racks.strikes.value,
    spareRate: racks.spares.value,
    openRate: racks.opens.value,
    firstBallAverage: racks.firstBalls.value,
    cleanGames,
    longestStrikeRun,
    singlePinConversion: racks.singlePins.value,
    splitConversion: racks.splits.value,
    leaves: [...racks.leaves.values()].sort((a, b) => b.count - a.count),
  };
}
