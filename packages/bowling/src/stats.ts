import { failWithin, show } from '@games/core';
import type { Ball } from './ball';
import { fail } from './errors';
import { average, sum } from './league';
import { type Line, type Rolls, readLine } from './line';
import { totalOf } from './points';
import { leftSplit } from './splits';
import { isOver } from './turn';
import { FRAMES, type ScoreOptions, type Style, styleOf } from './variants';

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

/** A running mean; `true` counts as 1. */
function mean(): { add(value: number | boolean): void; value(): number | null } {
  let total = 0;
  let count = 0;
  return {
    add(value): void {
      total += Number(value);
      count++;
    },
    value: () => (count ? total / count : null),
  };
}

function highest(numbers: readonly number[]): number | null {
  return numbers.length ? numbers.reduce((a, b) => Math.max(a, b)) : null;
}

function isSinglePin({ left, leave }: Ball, { worths }: Style): boolean {
  // Less than two of the cheapest pins can only be one pin.
  return leave ? leave.length === 1 : left < 2 * (worths?.[0] ?? 1);
}

function readGame(rolls: unknown, game: number, style: Style): Line {
  try {
    return readLine(rolls, style);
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
  const style = styleOf(options);
  if (!Array.isArray(games)) fail('bad-roll', `Expected a list of games, not ${show(games)}`);
  const [strikes, spares, opens, firstBalls, singlePins, splits] = [
    mean(),
    mean(),
    mean(),
    mean(),
    mean(),
    mean(),
  ];
  const leaves = new Map<string, Stats['leaves'][number]>();
  const scores: number[] = [];
  const series: number[] = [];
  let finishedInARow = 0;
  let cleanGames = 0;
  let longestStrikeRun = 0;

  function countRack(first: Ball, second: Ball | undefined): void {
    const strike = first.left === 0;
    strikes.add(strike);
    firstBalls.add(first.pins);
    if (strike) opens.add(false);
    // The last fill ball leaves a rack with no chance to spare it.
    if (strike || !second) return;
    const spare = second.left === 0;
    spares.add(spare);
    opens.add(!spare);
    if (isSinglePin(first, style)) singlePins.add(spare);
    if (leftSplit(first, style)) splits.add(spare);
    if (!first.leave) return;
    const leave = leaves.get(`${first.leave}`) ?? { standing: [...first.leave], count: 0, converted: 0 };
    leaves.set(`${first.leave}`, leave);
    leave.count++;
    leave.converted += Number(spare);
  }

  for (const [i, rolls] of games.entries()) {
    const line = readGame(rolls, i + 1, style);
    finishedInARow = isOver(line.turn) ? finishedInARow + 1 : 0;
    if (!finishedInARow) continue;
    scores.push(totalOf(line));
    if (i % 3 === 2 && finishedInARow >= 3) series.push(sum(scores.slice(-3)));
    const marked = new Set<number>();
    let run = 0;
    line.balls.forEach((ball, at) => {
      if (ball.attempt === 1) countRack(ball, line.balls[at + 1]);
      if (ball.left === 0 && ball.attempt < 3) marked.add(ball.frame);
      run = ball.left === 0 && ball.attempt === 1 ? run + 1 : 0;
      longestStrikeRun = Math.max(longestStrikeRun, run);
    });
    if (marked.size === FRAMES) cleanGames++;
  }

  return {
    games: scores.length,
    unfinished: games.length - scores.length,
    totalPins: sum(scores),
    average: scores.length ? average(scores) : null,
    highGame: highest(scores),
    highSeries: highest(series),
    strikeRate: strikes.value(),
    spareRate: spares.value(),
    openRate: opens.value(),
    firstBallAverage: firstBalls.value(),
    cleanGames,
    longestStrikeRun,
    singlePinConversion: singlePins.value(),
    splitConversion: splits.value(),
    leaves: [...leaves.values()].sort((a, b) => b.count - a.count),
  };
}
