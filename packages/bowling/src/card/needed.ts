import { type Bowled, readBowled, readingOf, type ScoreOptions } from '../input/bowled';
import { refuseFigure } from '../input/refusals';
import { isSpareBall, isStrikeBall } from '../rules/ball';
import { addBall, copyLine, type Line } from '../rules/line';
import { ballsOwed } from '../rules/scoring';
import { asScore, balanceOf, totalOf } from '../rules/total';
import { countsAt, isOver, knockDown } from '../rules/turn';

/**
 * What it takes to reach a score.
 * @example
 * const { possible }: Needed = neededFor([7, 2], 300);
 * possible; // => false
 */
export interface Needed {
  /** Whether gutters from here on still reach it. */
  certain: boolean;
  possible: boolean;
  /** A finish that reaches it with the fewest strikes, then the fewest spares, then the lowest score. */
  rolls: number[] | null;
}

/** A way to bowl the rest of a game. */
interface Finish {
  readonly strikes: number;
  readonly spares: number;
  readonly next?: { readonly count: number; readonly rest: Finish };
}

/** The easiest finish for each number of points that can still be gained, which is its index. */
type Finishes = Finish[];

function isEasier(strikes: number, spares: number, than: Finish | undefined): boolean {
  return !than || (strikes === than.strikes ? spares < than.spares : strikes < than.strikes);
}

/** All that the rest of a game depends on. */
function situationOf({ frame, ball, attempt, standing, leaves, frames, rules }: Line): string {
  const owed = frames.slice(-2).map((each) => each && ballsOwed(each, frames, rules.scoring));
  return [frame, ball, attempt, standing, leaves, owed].join(' ');
}

function finishesOf(line: Line, known: Map<string, Finishes>): Finishes {
  if (isOver(line)) return [{ strikes: 0, spares: 0 }];
  const situation = situationOf(line);
  const finishes = known.get(situation) ?? [];
  if (finishes.length) return finishes;
  known.set(situation, finishes);
  // Highest first, so that nine pins read 9- and not -9.
  for (const count of countsAt(line).reverse()) {
    const after = copyLine(line);
    const ball = addBall(after, knockDown(count, line));
    const gain = balanceOf(after) - balanceOf(line);
    finishesOf(after, known).forEach((rest, laterGain) => {
      const strikes = rest.strikes + Number(isStrikeBall(ball));
      const spares = rest.spares + Number(isSpareBall(ball));
      if (isEasier(strikes, spares, finishes[gain + laterGain]))
        finishes[gain + laterGain] = { strikes, spares, next: { count, rest } };
    });
  }
  return finishes;
}

function countsOf({ next }: Finish): number[] {
  return next ? [next.count, ...countsOf(next.rest)] : [];
}

export function neededAt(line: Line, target: number): Needed {
  const balance = balanceOf(line);
  const easiest = finishesOf(line, new Map()).reduce<Finish | undefined>(
    (best, finish, gain) =>
      asScore(balance + gain) >= target && isEasier(finish.strikes, finish.spares, best) ? finish : best,
    undefined,
  );
  return { certain: totalOf(line) >= target, possible: !!easiest, rolls: easiest ? countsOf(easiest) : null };
}

/**
 * Whether a game can still reach `target`, and the least demanding finish that does.
 * @example
 * const nineFrames = parse('9- 9- 9- 9- 9- 9- 9- 9- 9-');
 * neededFor(nineFrames, 96); // => { certain: false, possible: true, rolls: [9, 1, 5] }
 */
export function neededFor(rolls: Bowled, target: number, options?: ScoreOptions): Needed {
  const line = readBowled(rolls, readingOf(options));
  return Number.isInteger(target) ? neededAt(line, target) : refuseFigure('not-a-target', { given: target });
}
