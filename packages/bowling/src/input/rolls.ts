// A list of rolls or of frames, to a checked line.
import { failUnder } from '@games/core';
import type { Ball } from '../rules/ball';
import { FRAMES } from '../rules/frame';
import { addBall, type Line, newLine, skipFrame } from '../rules/line';
import { isOver, type Turn } from '../rules/turn';
import type { VariantRules } from '../rules/variants';
import { atBall, refuseRoll } from './refusals';
import { type GivenRoll, readRoll } from './roll';

/** One bowler's game, whole or unfinished: the balls in order, or grouped in frames. */
export type Rolls = readonly GivenRoll[] | readonly (readonly GivenRoll[])[];

export function refuseGameOver(): never {
  refuseRoll('game-over', {}, { frame: FRAMES });
}

/** Where balls come grouped in frames, a ball must fall in the frame it was given for. */
export function checkFrame(turn: Turn, frame: number): void {
  if (isOver(turn)) refuseGameOver();
  if (turn.frame < frame) refuseRoll('ball-missing', {}, atBall(turn));
  if (turn.frame > frame) refuseRoll('too-many-balls', { what: `${frame}` }, { frame });
}

/** Checks a roll and adds it to the line. Every roll that a caller gives comes through here. */
export function bowl(line: Line, roll: unknown): Ball {
  return isOver(line) ? refuseGameOver() : addBall(line, readRoll(roll, line));
}

export function listOf(given: unknown): readonly unknown[] {
  return Array.isArray(given) ? given : refuseRoll('not-rolls', { given });
}

/** `frame` is the one that they were given for, if any. */
export function bowlAll(line: Line, rolls: readonly unknown[], frame?: number): void {
  let i = 0;
  try {
    for (; i < rolls.length; i++) {
      if (frame) checkFrame(line, frame);
      bowl(line, rolls[i]);
    }
  } catch (error) {
    failUnder(error, i);
  }
}

function bowlFrames(line: Line, frames: readonly unknown[], gaps: boolean): void {
  for (let i = 0; i < frames.length; i++) {
    const frame = frames[i];
    while (Array.isArray(frame) && frame.length && line.frame <= i && !isOver(line)) {
      if (!gaps) refuseRoll('ball-missing', {}, atBall(line, line.frame - 1));
      skipFrame(line);
    }
    try {
      bowlAll(line, listOf(frame), i + 1);
    } catch (error) {
      failUnder(error, i);
    }
  }
}

/** With `gaps`, a frame may lack a ball although a later one has balls. */
export function readLine(rolls: unknown, rules: VariantRules, gaps = false): Line {
  const line = newLine(rules);
  const list = listOf(rolls);
  if (Array.isArray(list[0])) bowlFrames(line, list, gaps);
  else bowlAll(line, list);
  return line;
}
