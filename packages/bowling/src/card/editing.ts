// The two functions of a sheet that is being typed.
import { refusalOf, under } from '@games/core';
import type { Problem } from '../errors';
import { type Bowled, type GapOptions, readingOf } from '../input/bowled';
import { type Box, checkReached, readBox } from '../input/box';
import { refuseFigure } from '../input/refusals';
import type { GivenRoll } from '../input/roll';
import { bowl, type Rolls } from '../input/rolls';
import { extraFrame, readFrame, readSheet, type Sheet } from '../input/sheet';
import { bowlMark } from '../notation/reader';
import type { Roll } from '../rules/ball';
import { FRAMES } from '../rules/frame';
import { type Line, rollsByFrame } from '../rules/line';
import type { Variant } from '../rules/variants';

/** A box of the sheet, and its ball as a `roll` or as a typed `mark`. */
export type BallChange = Box &
  (
    | {
        /** `null` rubs out that ball and the frame's later ones. */
        readonly roll: GivenRoll | null;
        readonly mark?: undefined;
      }
    | {
        /** Such as `X`, `/` or `7`. A blank one rubs out. */
        readonly mark: string;
        readonly roll?: undefined;
      }
  );

/** A sheet's frames with their variant. */
export interface VariantSheet {
  rolls: Roll[][];
  variant: Variant;
}

function problemsIn(sheet: Sheet): Problem[] {
  const frames = [...sheet.frames.slice(0, FRAMES).keys(), extraFrame(sheet) - 1].filter((i) => i >= 0);
  return frames.flatMap((i) => {
    const problem = refusalOf<Problem>(() => readFrame(sheet, i + 1, sheet.frames[i]));
    return problem ? { ...problem, frame: i + 1 } : [];
  });
}

/**
 * A problem for each bad frame of a sheet, as plain JSON. It is empty exactly when `gaps: true` accepts the sheet.
 * A flat list of rolls has its first problem only.
 * @example
 * checkSheet([[7, 5], [3, 4], [], [11]]).map(({ frame }) => frame); // => [1, 4]
 */
export function checkSheet(frames: unknown, options?: GapOptions): Problem[] {
  const reading = readingOf(options, 'gaps');
  let problems: Problem[] = [];
  const ofWhole = refusalOf<Problem>(() => (problems = problemsIn(readSheet(frames, reading))));
  return ofWhole ? [ofWhole] : problems;
}

function rollsOf(line: Line, frame: number): Roll[] {
  return rollsByFrame(line)[frame - 1] ?? [];
}

/** A frame that is not edited. A bad one stays as it was written. */
function kept(sheet: Sheet, frame: number, balls: unknown): Roll[] {
  const read = (): Roll[] => rollsOf(readFrame(sheet, frame, balls), frame);
  return refusalOf(read) ? (balls as Roll[]) : read();
}

function edited(sheet: Sheet, change: BallChange): Roll[] {
  const { frame, ball, roll, mark } = change;
  const written = sheet.frames[frame - 1];
  const balls: unknown[] = Array.isArray(written) ? written : [];
  const earlier = balls.slice(0, ball - 1);
  if (roll === null || (typeof mark === 'string' && !mark.trim())) return kept(sheet, frame, earlier);
  const line = checkReached(readFrame(sheet, frame, earlier), change);
  if (mark === undefined) under(['roll'], () => bowl(line, roll));
  else under(['mark'], () => bowlMark(mark, line));
  for (const later of balls.slice(ball, 3))
    if (line.frame > frame || refusalOf(() => bowl(line, later))) break;
  return rollsOf(line, frame);
}

/**
 * A sheet with one ball set. That frame's later balls go if they no longer fit. No other frame changes, not even a
 * bad one. The sheet may have gaps, so score it with `gaps: true`. A list gives frames, and `{ rolls, variant }`
 * gives the same.
 * @example
 * setBall([[10], [7, 3]], { frame: 1, ball: 1, roll: 9 }); // => [[9], [7, 3]]
 * setBall([[7, 5]], { frame: 1, ball: 2, mark: '/' }); // => [[7, 3]]
 */
export function setBall(frames: Rolls, change: BallChange, options?: GapOptions): Roll[][];
export function setBall(
  frames: Exclude<Bowled, Rolls>,
  change: BallChange,
  options?: GapOptions,
): VariantSheet;
export function setBall(frames: Bowled, change: BallChange, options?: GapOptions): Roll[][] | VariantSheet;
export function setBall(frames: Bowled, change: BallChange, options?: GapOptions): Roll[][] | VariantSheet {
  const sheet = readSheet(frames, readingOf(options, 'gaps'));
  const { frame } = readBox(change, 'roll', 'mark');
  if (change.roll !== undefined && change.mark !== undefined)
    refuseFigure('roll-and-mark', {}, { path: ['mark'] });
  // No box could mend an eleventh frame, so it is refused.
  const extra = extraFrame(sheet);
  if (extra) readFrame(sheet, extra, sheet.frames[extra - 1]);
  // Empty frames at the end stay, for an app that always keeps ten.
  const { length } = sheet.frames;
  const rolls = Array.from({ length: Math.max(Math.min(length, FRAMES), frame) }, (_, i) =>
    i + 1 === frame ? edited(sheet, change) : kept(sheet, i + 1, i < length ? sheet.frames[i] : []),
  );
  return Array.isArray(frames) ? rolls : { rolls, variant: sheet.rules.name };
}
