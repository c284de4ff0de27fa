import { type Ball, bowl, type Roll } from './ball';
import { type Line, listOf, type Rolls, readLine } from './line';
import { markOf } from './marks';
import { plainTenPinCard } from './plain-ten-pin';
import { bonusBalls, pointsOf, totalOf } from './points';
import { leftSplit } from './splits';
import { isOver, mostBalls } from './turn';
import { FRAMES, type ScoreOptions, styleOf, TEN_PIN } from './variants';

/**
 * One frame of a scorecard. `rolls`, `marks` and `splits` have an entry for each ball bowled.
 * @example
 * const frame: Frame | undefined = scorecard([7, 3]).frames[0];
 */
export interface Frame {
  rolls: Roll[];
  /** `X`, `/`, `-`, `F`, a count, or one of five-pin's letters. */
  marks: string[];
  splits: boolean[];
  /** The boxes to draw: the most balls that this frame can take. */
  boxes: number;
  /** `null` until the frame and its bonus are bowled. */
  score: number | null;
  runningTotal: number | null;
}

/**
 * All that a score sheet shows of one bowler's game.
 * @example
 * const card: Scorecard = scorecard([]);
 */
export interface Scorecard {
  /** Always ten. */
  frames: Frame[];
  /** The points earned so far, those of unsettled frames included. */
  total: number;
  /** The best final score still possible. */
  maxPossible: number;
  over: boolean;
  /** The coming ball and the pins standing for it (points, in five-pin); `null` when the game is over. */
  next: { frame: number; ball: number; standing: number } | null;
}

function bestFinish(line: Line): number {
  const balls = [...line.balls];
  const turn = { ...line.turn };
  while (!isOver(turn)) balls.push(bowl(turn, turn.standing));
  return totalOf({ balls, turn });
}

export function scorecardOf(line: Line): Scorecard {
  const { balls, turn } = line;
  const { style, frame, ball, standing } = turn;
  const frames: Frame[] = [];
  let total = 0;
  for (let number = 1, end = 0; number <= FRAMES; number++) {
    const start = end;
    let score = 0;
    while (balls[end]?.frame === number) score += pointsOf(balls, end++, style);
    total += score;
    const settled = number < frame && end + bonusBalls(balls[end - 1] as Ball, style) <= balls.length;
    const bowled = balls.slice(start, end);
    frames.push({
      rolls: bowled.map(({ roll }) => roll),
      marks: bowled.map((each) => markOf(each, style)),
      splits: bowled.map((each) => leftSplit(each, style)),
      boxes: mostBalls(number, style),
      score: settled ? score : null,
      runningTotal: settled ? total : null,
    });
  }
  const over = isOver(turn);
  return {
    frames,
    total,
    maxPossible: over ? total : bestFinish(line),
    over,
    next: over ? null : { frame, ball, standing },
  };
}

/**
 * The marks, scores and running totals of a whole or unfinished game, and what comes next.
 * @example
 * scorecard([10, 7, 3, 9]).next; // => { frame: 3, ball: 2, standing: 1 }
 * scorecard([10, 7, 3, 9]).frames[1]?.runningTotal; // => 39
 */
export function scorecard(rolls: Rolls, options?: ScoreOptions): Scorecard {
  const style = styleOf(options);
  return (style === TEN_PIN && plainTenPinCard(listOf(rolls))) || scorecardOf(readLine(rolls, style));
}
