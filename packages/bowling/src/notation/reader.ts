// Goes through a text from left to right, cuts off one ball's mark at a time, and bowls it.
import { isRulesError } from '@games/core';
import { refuseRoll } from '../input/refusals';
import { bowl, checkFrame } from '../input/rolls';
import type { Roll } from '../rules/ball';
import { FRAMES } from '../rules/frame';
import type { Line } from '../rules/line';
import { canSplit, isOver, type Turn } from '../rules/turn';
import type { Bounds } from './bounds';
import type { Layout } from './layout';
import { readMark } from './marks';
import { refuseText } from './refusals';
import { respell } from './spelling';
import { isTenPins, type TenClues } from './ten';

/** A text with one spelling for each mark, and what is known of how it is written. */
export interface Written extends TenClues {
  readonly marks: string;
  readonly layout: Layout;
  readonly bounds: Bounds | undefined;
}

function restOfWord(marks: string, offset: number): string {
  const end = marks.indexOf(' ', offset);
  return marks.slice(offset, end < 0 ? undefined : end);
}

function wordAround(marks: string, offset: number): string {
  return restOfWord(marks, marks.lastIndexOf(' ', offset) + 1);
}

/** Such as XXX or 5/, but not 13, which is one count, nor 5-2, where the dash may only stand between two. */
const ONE_MARK_A_CHARACTER = /^(?!.*\d[-/\\]?\d)[-XG/\\\d]+$/;

/** Where the words are balls, a word is a mark. Five-pin's may still be closed up where that leaves no doubt. */
function markAmongBalls(marks: string, offset: number, { rules }: Turn): string {
  const word = restOfWord(marks, offset);
  return rules.marks.spaced && ONE_MARK_A_CHARACTER.test(word) ? word.charAt(0) : word;
}

/** Elsewhere a mark is one character, unless it is a split or a count of ten. */
function markAmongFrames(written: Written, offset: number, turn: Turn): string {
  const { marks } = written;
  const first = marks[offset] as string;
  if (first === 'S' || first === '(')
    return marks.slice(offset, offset + 3).match(/^(S\d|\(\d\))/)?.[0] ?? first;
  const second = offset + 1 < marks.length ? marks[offset + 1] : ' ';
  if (second === '0' && first === '1' && isTenPins(wordAround(marks, offset), written, turn)) return '10';
  // In 8S1 the S goes with the 8. In 81S72 it goes with the 7, since only a first ball leaves a split.
  return second === 'S' && canSplit(Number(first), turn) ? `${first}S` : first;
}

/**
 * Throws a refusal again, with the offset of its mark. In `X 811 X` the last X is refused only because 811 spilled
 * into the next frame, so then the frame that spilled is blamed.
 */
function blame(error: unknown, marks: string, offset: number, spilled: number | undefined): never {
  if (!isRulesError(error)) throw error;
  const isPlainMark = /[-\dXG/]/.test(marks.charAt(offset)) && error.details.reason !== 'doubtful-ten';
  if (spilled && isPlainMark)
    refuseRoll('too-many-balls', { what: `${spilled}` }, { frame: spilled, offset });
  throw Object.assign(error, { offset, path: [] });
}

/** Bowls every mark of a text on the line, and gives their rolls. */
export function bowlMarks(written: Written, line: Line): Roll[] {
  const { marks, layout, bounds } = written;
  const rolls: Roll[] = [];
  let offset = 0;
  let isNewWord = true;
  let frameOfWord = line.frame;
  // The frame of the word before, if that word ended in the middle of the next frame.
  let spilled: number | undefined;
  try {
    while (offset < marks.length) {
      if (marks[offset] === ' ') {
        isNewWord = true;
        offset++;
        continue;
      }
      if (isOver(line))
        refuseText('marks-after-game', { given: marks.slice(offset).trim() }, { frame: FRAMES });
      if (isNewWord) {
        spilled = line.frame === frameOfWord + 1 && line.ball > 1 ? frameOfWord : undefined;
        frameOfWord = bounds ? bounds(offset) : line.frame;
        isNewWord = false;
      }
      if (bounds && line.frame !== frameOfWord) checkFrame(line, frameOfWord);
      const mark =
        layout === 'balls' ? markAmongBalls(marks, offset, line) : markAmongFrames(written, offset, line);
      rolls.push(bowl(line, readMark(mark, line)).roll);
      offset += mark.length;
    }
  } catch (error) {
    blame(error, marks, offset, isOver(line) ? undefined : spilled);
  }
  return rolls;
}

/** Bowls a text that is one ball's mark, and gives its roll. */
export function bowlMark(text: unknown, line: Line): Roll {
  try {
    return bowl(line, readMark(respell(text).trim(), line)).roll;
  } catch (error) {
    // The fields of the roll are ours, not the caller's.
    throw Object.assign(error as Error, { path: [] });
  }
}
