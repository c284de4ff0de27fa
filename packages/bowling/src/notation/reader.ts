import { isRulesError, show } from '@games/core';
import { fail } from '../errors';
import { FRAMES } from '../rules/frame';
import { bowl, type Line } from '../rules/line';
import { canSplit, type Roll } from '../rules/roll';
import { checkFrame, isOver, refuse, refuseOverfull, type Turn } from '../rules/turn';
import type { Bounds, Layout } from './layout';
import { readMark } from './marks';

/** What `10` means among frames: a strike, or one pin and a miss. */
export type Ten = 'strike' | 'one-miss';

/** A respelt text, and how to read it. */
export interface Reading {
  readonly marks: string;
  readonly layout: Layout;
  readonly ten: Ten | undefined;
  readonly bounds: Bounds | undefined;
}

function wordAt(marks: string, offset: number): string {
  const end = marks.indexOf(' ', offset);
  return marks.slice(offset, end < 0 ? undefined : end);
}

// Such as XXX or 5/. In 5-2 the sign may only stand between the balls.
const SIGNS_AND_SINGLE_DIGITS = /^(?!.*\d[-/]?\d)[-XG/\d]+$/;

function isTenPins({ marks, layout, ten }: Reading, offset: number, turn: Turn): boolean {
  const { standing, rules, ball } = turn;
  if (standing !== 10) return false;
  if (!ten && layout === 'run') {
    refuse(turn, 'ambiguous-notation', '10 could be ten pins, or one and a miss; write X or 1-', {
      reason: 'doubtful-ten',
    });
  }
  const isWholeFrame = ball === 1 && rules.ballsPerFrame === 3 && wordAt(marks, offset).length === 3;
  return ten === 'strike' && !isWholeFrame;
}

/** In `8S1` the S goes with the 8. In `81S72` it goes with the 7, since only a first ball leaves a split. */
function takesSplit(digit: string, turn: Turn): boolean {
  return canSplit(Number(digit), turn);
}

function splitAt(marks: string, offset: number): string {
  return marks.slice(offset, offset + 3).match(/^(S\d|\(\d\))/)?.[0] ?? marks.charAt(offset);
}

function spacedMarkAt(marks: string, offset: number, { rules }: Turn): string {
  const word = wordAt(marks, offset);
  return rules.marks.spaced && SIGNS_AND_SINGLE_DIGITS.test(word) ? word.charAt(0) : word;
}

/** Most marks are one character. The others are a word of their own, a split, or 10. */
function markAt(reading: Reading, offset: number, first: string, turn: Turn): string {
  const { marks, layout } = reading;
  if (layout === 'balls') return spacedMarkAt(marks, offset, turn);
  if (first === 'S' || first === '(') return splitAt(marks, offset);
  const second = offset + 1 < marks.length ? marks[offset + 1] : ' ';
  if (second === '0' && first === '1' && isTenPins(reading, offset, turn)) return '10';
  return second === 'S' && takesSplit(first, turn) ? `${first}S` : first;
}

function refuseRest(rest: string): never {
  fail('game-over', `The game is over after frame 10, but ${show(rest.trim())} follows`, {
    frame: FRAMES,
    details: { reason: 'marks-after-game', given: show(rest.trim()) },
  });
}

/** Bowls every mark of a text on the line, and gives their rolls. A refusal gets the mark's offset. */
export function bowlMarks(reading: Reading, line: Line): Roll[] {
  const { marks, bounds } = reading;
  const rolls: Roll[] = [];
  let offset = 0;
  let inWord = false;
  // The frame in which this word begins, and that of the word before if it ran on into the middle of the next.
  let frame = line.frame;
  let overfull = 0;
  try {
    while (offset < marks.length) {
      const first = marks[offset] as string;
      if (first === ' ') {
        inWord = false;
        offset++;
        continue;
      }
      if (isOver(line)) refuseRest(marks.slice(offset));
      if (!inWord) {
        overfull = line.frame === frame + 1 && line.ball > 1 ? frame : 0;
        frame = bounds ? bounds(offset) : line.frame;
        inWord = true;
      }
      if (bounds) checkFrame(line, frame);
      const mark = markAt(reading, offset, first, line);
      rolls.push(bowl(line, readMark(mark, line)).roll);
      offset += mark.length;
    }
  } catch (error) {
    if (!isRulesError(error)) throw error;
    // In "X 811 X" the last X is refused only because 811 has a ball too many.
    const blamed = overfull && !isOver(line) && /[-\dXG/]/.test(marks.charAt(offset));
    if (blamed) refuseOverfull({ frame: overfull, offset });
    throw Object.assign(error, { offset });
  }
  return rolls;
}
