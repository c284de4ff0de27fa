// A sheet that is being typed, whose frames are checked one by one since any may be bad for a moment.
import { isFields, type Path, under } from '@games/core';
import { FRAMES } from '../rules/frame';
import { type Line, newLine, rollsByFrame } from '../rules/line';
import { TEN_PIN, type VariantRules } from '../rules/variants';
import { type Reading, rulesFor } from './bowled';
import { ballsIn, bowlFrame, listOf, readLine } from './rolls';

export interface Sheet {
  readonly rules: VariantRules;
  /** As they were written. */
  readonly frames: readonly unknown[];
  /** Where they are in the argument. */
  readonly path: Path;
}

/** A flat list shows its frames only if it is sound, so a bad one is refused. */
export function readSheet(given: unknown, reading: Reading): Sheet {
  const rules = isFields(given) ? rulesFor(given, reading.rules) : (reading.rules ?? TEN_PIN);
  const path = isFields(given) ? ['rolls'] : [];
  const list = under(path, () => listOf(isFields(given) ? given.rolls : given));
  return {
    rules,
    path,
    frames: list.slice(0, FRAMES).some(Array.isArray)
      ? list
      : under(path, () => rollsByFrame(readLine(list, rules))),
  };
}

/** A line that holds only these balls of one of the sheet's frames. */
export function readFrame({ rules, path }: Sheet, frame: number, balls: unknown): Line {
  const line = newLine(rules, frame);
  under([...path, frame - 1], () => bowlFrame(line, balls, frame));
  return line;
}

/** The first frame after the tenth that is not empty, or 0. */
export function extraFrame({ frames }: Sheet): number {
  return 1 + frames.findIndex((balls, i) => i >= FRAMES && !(Array.isArray(balls) && !ballsIn(balls).length));
}
