import { type Bowled, type GapOptions, readBowled, readingOf } from '../input/bowled';
import { markOf } from '../notation/marks';
import { type Roll, rollOf } from '../rules/ball';
import { bestFinish } from '../rules/best-finish';
import { isFinished, mostBalls } from '../rules/fill-balls';
import { type Frame as BowledFrame, byBall, FRAMES, type Result, resultOf } from '../rules/frame';
import { type Line, nextTurn } from '../rules/line';
import { ballsOwed, pointsOf } from '../rules/scoring';
import { asScore, penaltyOf } from '../rules/total';
import { isOver } from '../rules/turn';
import type { VariantRules } from '../rules/variants';

/** One frame of a scorecard. `rolls`, `counts`, `marks` and `splits` have an entry for each ball bowled. */
export interface Frame {
  rolls: Roll[];
  /** What each ball counted, whatever kind of roll it was. */
  counts: number[];
  /** `X`, `/`, `-`, `F`, a count, or one of five-pin's letters. */
  marks: string[];
  splits: boolean[];
  /** The boxes to draw: the most balls that this frame can take. */
  boxes: number;
  /** `null` until it is known. The tenth's fill balls do not change it. */
  result: Result | null;
  /** `null` until the frame and its bonus are bowled. */
  score: number | null;
  /** Less any five-pin penalties so far. It is `null` from the first frame whose `score` is. */
  runningTotal: number | null;
  /** The points known up to here, while a bonus waits and past a gap too. It is `null` for a frame with no ball. */
  totalSoFar: number | null;
}

/** All that a score sheet shows of one bowler's game. */
export interface Scorecard {
  /** Always ten. */
  frames: [Frame, Frame, Frame, Frame, Frame, Frame, Frame, Frame, Frame, Frame];
  /** The points earned so far, those of unsettled frames included. */
  total: number;
  /** The best final score still possible. */
  maxPossible: number;
  over: boolean;
  /** The first ball that is missing, and the pins standing for it (points, in five-pin); `null` when the game is over. */
  next: { frame: number; ball: number; standing: number } | null;
}

function blankFrame(number: number, rules: VariantRules): Frame {
  const boxes = mostBalls(number, rules);
  return {
    rolls: [],
    counts: [],
    marks: [],
    splits: [],
    boxes,
    result: null,
    score: null,
    runningTotal: null,
    totalSoFar: null,
  };
}

/** A frame's balls, before it is scored. */
function frameOf(
  { number, first, second, third }: BowledFrame,
  finished: boolean,
  rules: VariantRules,
): Frame {
  return {
    rolls: byBall(rollOf(first), second && rollOf(second), third && rollOf(third)),
    counts: byBall(first.count, second?.count, third?.count),
    marks: byBall(markOf(first, rules), second && markOf(second, rules), third && markOf(third, rules)),
    splits: byBall(first.split, second?.split, third?.split),
    boxes: mostBalls(number, rules),
    result: resultOf(first, second, finished),
    score: null,
    runningTotal: null,
    totalSoFar: null,
  };
}

export function scorecardOf(line: Line): Scorecard {
  const { rules } = line;
  const frames: Frame[] = [];
  let balance = 0;
  let settled = 0;
  for (let number = 1; number <= FRAMES; number++) {
    const bowled = line.frames[number - 1];
    if (!bowled) {
      frames.push(blankFrame(number, rules));
      continue;
    }
    const finished = isFinished(bowled, rules);
    const shown = frameOf(bowled, finished, rules);
    const points = pointsOf(bowled, line.frames, rules.scoring);
    balance += points - penaltyOf(bowled, rules);
    shown.totalSoFar = asScore(balance);
    if (finished && ballsOwed(bowled, line.frames, rules.scoring) === 0) {
      shown.score = points;
      if (++settled === number) shown.runningTotal = asScore(balance);
    }
    frames.push(shown);
  }
  const turn = nextTurn(line);
  const { frame, ball, standing } = turn;
  const over = isOver(turn);
  const total = asScore(balance);
  return {
    frames: frames as Scorecard['frames'],
    total,
    maxPossible: over ? total : bestFinish(line, balance),
    over,
    next: over ? null : { frame, ball, standing },
  };
}

/**
 * The marks, scores and running totals of a whole or unfinished game, and what comes next.
 * @example
 * scorecard([10, 7, 3, 9]).next; // => { frame: 3, ball: 2, standing: 1 }
 * scorecard([10, 7, 3, 9]).frames[1].runningTotal; // => 39
 * scorecard([[10], [], [7, 2]], { gaps: true }).frames[2].totalSoFar; // => 19
 */
export function scorecard(rolls: Bowled, options?: GapOptions): Scorecard {
  return scorecardOf(readBowled(rolls, readingOf(options, 'gaps')));
}
