// People write a game in three ways, and a space means something else in each:
//   10 7 3 9 0    a word for each ball
//   X 7/ 9-       a word for each frame
//   X7/9-         a run of marks, in which any spaces mean nothing
import { FRAMES } from '../rules/frame';
import type { VariantRules } from '../rules/variants';
import type { Ten } from './ten';

export type Layout = 'balls' | 'frames' | 'run';

/** Every word is a count from 0 to 10, or a foul. */
const ONLY_COUNTS = /^ *((10|\d|F)( +|$))*$/;

/**
 * Finds a word that can only be a frame, such as 81, 7/ or S81: it has from two to `mostBalls` balls. A word that
 * begins with a strike or a spare proves nothing, and nor does one that could be a count of ten.
 */
function frameWord(mostBalls: number, countOfTen: string): RegExp {
  const splitSigns = '[S()]*';
  const firstBall = `(?!${countOfTen})[^ X/S()]`;
  const laterBalls = `(?:${splitSigns}[^ S()]){1,${mostBalls - 1}}`;
  return RegExp(`(?:^| )${splitSigns}${firstBall}${laterBalls}${splitSigns}(?: |$)`);
}

const TWO_BALL_FRAME = /* @__PURE__ */ frameWord(2, '10');
// With three balls, 101 is a frame.
const THREE_BALL_FRAME = /* @__PURE__ */ frameWord(3, '10(?: |$)');

/** One word that is a frame makes them all frames. Five-pin's counts can have two digits, so its words are balls. */
export function layoutOf(marks: string, rules: VariantRules): Layout {
  if (rules.marks.spaced || ONLY_COUNTS.test(marks)) return 'balls';
  return (rules.ballsPerFrame === 2 ? TWO_BALL_FRAME : THREE_BALL_FRAME).test(marks) ? 'frames' : 'run';
}

/** The same for a text in each frame's box. A space within a box stands between balls. */
export function layoutOfBoxes(boxes: readonly string[], rules: VariantRules, ten: Ten | undefined): Layout {
  // The tenth may have its fill balls apart in any layout.
  const hasBallsApart = boxes.slice(0, FRAMES - 1).some((box) => box.trim().includes(' '));
  if (hasBallsApart || rules.marks.spaced) return 'balls';
  return ten ? 'frames' : layoutOf(boxes.join(' '), rules);
}
