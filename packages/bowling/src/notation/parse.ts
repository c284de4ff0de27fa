import { failUnder, oneOf, under } from '@games/core';
import { type Bowled, readBowled, readingOf, type ScoreOptions } from '../input/bowled';
import { checkFigure, MAX_SCORE } from '../input/figures';
import { listOf, refuseGameOver } from '../input/rolls';
import type { Roll } from '../rules/ball';
import { FRAMES } from '../rules/frame';
import { copyLine, type Line, newLine } from '../rules/line';
import { isOver } from '../rules/turn';
import { TEN_PIN } from '../rules/variants';
import { barBounds, boxBounds, wordBounds } from './bounds';
import { checkNoDoubts } from './doubts';
import { layoutOf, layoutOfBoxes } from './layout';
import { bowlMark, bowlMarks } from './reader';
import { refuseText } from './refusals';
import { respell, withoutBrackets } from './spelling';
import { TENS, type Ten, tenByTotal } from './ten';

/** The options of `parseFrames`. */
export interface FrameOptions extends ScoreOptions {
  /** What `10` means among frames. Without it, a `10` that the text does not explain is refused. */
  readonly ten?: Ten | undefined;
  /** The game's recorded total. It tells what `10` means if only one meaning gives it, and is not otherwise checked. */
  readonly total?: number | undefined;
}

/** The options of `parse`. */
export interface ParseOptions extends FrameOptions {
  /** The bowler's rolls so far. The text goes on from them, and only its own rolls are returned. */
  readonly before?: Bowled | undefined;
  /** The longer text that this one was cut from. It shows whether the words are frames, and what `10` means. */
  readonly among?: string | undefined;
}

/** Bowls a text on a line, told what 10 means if that is known. */
type Read = (line: Line, ten: Ten | undefined) => Roll[];

function readWithOptions(read: Read, line: Line, options: FrameOptions | undefined): Roll[] {
  const stated = options?.ten === undefined ? undefined : oneOf(options.ten, TENS, 'ten', 'ten');
  if (options?.total === undefined) return read(line, stated);
  const total = checkFigure(options.total, 'The total', MAX_SCORE, 0, 'total');
  const tryOut = (ten: Ten): Line => {
    const trial = copyLine(line);
    read(trial, ten);
    return trial;
  };
  return read(line, stated ?? tenByTotal(total, tryOut));
}

/**
 * The rolls of a game as people write it. A text that could mean two games is refused.
 * @example
 * parse('X 7/ 9-'); // => [10, 7, 3, 9, 0]
 * parse('10, 7, 3'); // => [10, 7, 3]
 * parse('10 81', { ten: 'strike' }); // => [10, 8, 1]
 * parse('/ X', { before: [7] }); // => [3, 10]
 */
export function parse(text: string, options?: ParseOptions): Roll[] {
  const reading = readingOf(options, 'ten', 'total', 'before', 'among');
  const before = options?.before;
  const start =
    before === undefined
      ? newLine(reading.rules ?? TEN_PIN)
      : under(['before'], () => readBowled(before, reading));
  const { rules } = start;
  const spelt = respell(text);
  const marks = withoutBrackets(spelt);
  const whole = options?.among === undefined ? marks : under(['among'], () => respell(options.among));
  const layout = marks === spelt ? layoutOf(whole, rules) : 'balls';
  const frames = layout === 'frames' ? whole : undefined;
  checkNoDoubts(marks, start);
  const read: Read = (line, ten) => {
    const bounds = rules.marks.spaced ? barBounds(text, marks, line) : frames ? wordBounds(line) : undefined;
    return bowlMarks({ marks, layout, bounds, ten, frames }, line);
  };
  return readWithOptions(read, start, options);
}

/**
 * The rolls of a game from one text a frame, as in a form or a spreadsheet. No ball crosses into
 * another frame.
 * @example
 * parseFrames(['X', '7/', '9-']); // => [10, 7, 3, 9, 0]
 * parseFrames(['10', '7 3', '']); // => [10, 7, 3]
 * parseFrames(['10', '8/'], { ten: 'strike' }); // => [10, 8, 2]
 */
export function parseFrames(frames: readonly string[], options?: FrameOptions): Roll[] {
  const { rules = TEN_PIN } = readingOf(options, 'ten', 'total');
  if (listOf(frames).length > FRAMES) refuseText('too-many-frames', {}, { path: [FRAMES] });
  const boxes = Array.from(frames, (frame, i) => under([i], () => respell(frame)));
  const marks = boxes.join(' ');
  const read: Read = (line, ten) => {
    const layout = layoutOfBoxes(boxes, rules, ten);
    try {
      return bowlMarks(
        { marks, layout, bounds: boxBounds(boxes), ten, frames: layout === 'frames' ? marks : undefined },
        line,
      );
    } catch (error) {
      failUnder(error, (error as { frame: number }).frame - 1);
    }
  };
  return readWithOptions(read, newLine(rules), options);
}

/**
 * One ball as someone typed it, checked against the rolls before it.
 * @example
 * parseRoll('/', [10, 7]); // => 3
 */
export function parseRoll(text: string, before: Bowled = [], options?: ScoreOptions): Roll {
  const line = readBowled(before, readingOf(options));
  return isOver(line) ? refuseGameOver() : bowlMark(text, line);
}
