// A list of rolls or of frames, to a checked line.
import { failUnder } from '@games/core';
import type { Ball } from '../rules/ball';
import { FRAMES } from '../rules/frame';
import { addBall, type Line, newLine, skipFrame } from '../rules/line';
import { isOver, type Turn } from '../rules/turn';
import type { VariantRules } from '../rules/variants';
import { atBall, refuseRoll } from './refusals';
import { type GivenRoll, readRoll } from './roll';

/** One bowler's game, whole or unfinished: the balls in order, or in frames, which may end in `null` for a ball not bowled. */
export type Rolls = readonly GivenRoll[] | readonly (readonly (GivenRoll | null)[])[];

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
function bowlAll(line: Line, rolls: readonly unknown[], frame?: number): void {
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

/** A frame's balls, without the `null`s that end it. */
export function ballsIn(frame: readonly unknown[]): readonly unknown[] {
  let end = frame.length;
  while (end && frame[end - 1] === null) end--;
  return end < frame.length ? frame.slice(0, end) : frame;
}

export function bowlFrame(line: Line, balls: unknown, frame: number): void {
  bowlAll(line, ballsIn(listOf(balls)), frame);
}

function bowlFrames(line: Line, frames: readonly unknown[], gaps: boolean): void {
  for (let i = 0; i < frames.length; i++) {
    const frame = frames[i];
    while (line.frame <= i && !isOver(line) && Array.isArray(frame) && ballsIn(frame).length) {
      if (!gaps) refuseRoll('ball-missing', {}, atBall(line, line.frame - 1));
      skipFrame(line);
    }
    try {
      bowlFrame(line, frame, i + 1);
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
