import { checkKnown, refusalOf, under } from '@games/core';
import { type Bowled, type GapOptions, readBowled, readingOf } from '../input/bowled';
import { type Box, lineAt, readBox } from '../input/box';
import type { GivenRoll } from '../input/roll';
import { bowl } from '../input/rolls';
import type { Roll } from '../rules/ball';
import { FRAMES } from '../rules/frame';
import { type Line, rollsByFrame } from '../rules/line';

/** A ball for a box of the sheet, or `null` to rub out that ball and the frame's later ones. */
export interface BallChange extends Box {
  readonly roll: GivenRoll | null;
}

function bowlWhileTheyFit(line: Line, frame: number, rolls: Roll[]): void {
  for (const roll of rolls) if (line.frame > frame || refusalOf(() => bowl(line, roll))) return;
}

/**
 * The frames of a sheet with one ball set. That frame's later balls go if they no longer fit, and no other frame
 * changes. The sheet may have gaps, before and after, so score it with `gaps: true`.
 * @example
 * setBall([[10], [7, 3]], { frame: 1, ball: 1, roll: 9 }); // => [[9], [7, 3]]
 * setBall([[7, 3]], { frame: 1, ball: 1, roll: 8 }); // => [[8]]
 */
export function setBall(frames: Bowled, change: BallChange, options?: GapOptions): Roll[][] {
  const sheet = readBowled(frames, { ...readingOf(options, 'gaps'), gaps: true });
  const { frame, ball } = readBox(change);
  checkKnown(change, ['frame', 'ball', 'roll']);
  const line = lineAt(sheet, change);
  const before = rollsByFrame(sheet);
  if (change.roll !== null) {
    under(['roll'], () => bowl(line, change.roll));
    bowlWhileTheyFit(line, frame, before[frame - 1]?.slice(ball) ?? []);
  }
  // Empty frames at the end stay, for an app that always keeps ten.
  const list = 'rolls' in frames ? frames.rolls : frames;
  const length = Math.max(before.length, frame, Array.isArray(list[0]) ? Math.min(list.length, FRAMES) : 0);
  return Array.from({ length }, (_, i) => (i + 1 === frame ? rollsByFrame(line) : before)[i] ?? []);
}
