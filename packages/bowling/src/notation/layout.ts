import { FRAMES } from '../rules/frame';
import type { Turn } from '../rules/turn';
import type { VariantRules } from '../rules/variants/variant';

/**
 * What the words of a text are: single `balls`, whole `frames` whose bounds are binding, or a `run`
 * of marks in which spaces mean nothing.
 */
export type Layout = 'balls' | 'frames' | 'run';

const COUNTS = /^ *((10|\d|F)( +|$))*$/;

/** Finds a word of two balls, or up to `most`, that does not begin with a strike, a spare or a doubtful 10. */
function frameWord(doubtfulTen: string, most: number): RegExp {
  const split = '[S()]*';
  return RegExp(
    `(?:^| )${split}(?!${doubtfulTen})[^ X/S()](?:${split}[^ S()]){1,${most - 1}}${split}(?: |$)`,
  );
}

const TWO_BALL_FRAME = /* @__PURE__ */ frameWord('10', 2);
const THREE_BALL_FRAME = /* @__PURE__ */ frameWord('10(?: |$)', 3);

export function layoutOf(marks: string, rules: VariantRules): Layout {
  if (rules.marks.spaced || COUNTS.test(marks)) return 'balls';
  return (rules.ballsPerFrame === 2 ? TWO_BALL_FRAME : THREE_BALL_FRAME).test(marks) ? 'frames' : 'run';
}

/** The frame that a text puts a word in. It is asked for each word in turn, before its balls are bowled. */
export type Bounds = (offset: number) => number;

/** `beginsFrame` tells the words before which the text ends a frame. */
function boundsWhere(turn: Turn, beginsFrame: (offset: number) => boolean): Bounds {
  let frame = 0;
  return (offset) => {
    // Fill balls may stand apart from the tenth.
    const isFillBall = frame === FRAMES && turn.attempt < turn.ball;
    if (frame === 0) frame = turn.frame;
    else if (!isFillBall && beginsFrame(offset)) frame++;
    return frame;
  };
}

export function wordBounds(turn: Turn): Bounds {
  return boundsWhere(turn, () => true);
}

/** Where balls are written apart and bars stand between some of them, the bars end frames. */
export function barBounds(text: string, marks: string, turn: Turn): Bounds | undefined {
  const gaps = new Map(
    Array.from(marks.matchAll(/(?<=\S) +(?=\S)/g), ({ index, 0: { length } }) => [
      index + length,
      text.slice(index, index + length),
    ]),
  );
  const all = [...gaps.values()];
  if (!all.some((gap) => gap.includes('|')) || all.every((gap) => /[|\r\n]/.test(gap))) return undefined;
  return boundsWhere(turn, (offset) => {
    const gap = gaps.get(offset) ?? '';
    // A long game may go on in a new line, with no bar.
    return gap.includes('|') || (/[\r\n]/.test(gap) && turn.ball === 1);
  });
}

/** For texts that were joined with spaces, one for each frame. */
export function cellBounds(texts: readonly string[]): Bounds {
  let frame = 0;
  let end = 0;
  return (offset) => {
    while (offset >= end) end += (texts[frame++] as string).length + 1;
    return frame;
  };
}
