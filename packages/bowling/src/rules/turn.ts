import { type ErrorCode, fail, RulesError } from '../errors';
import { FRAMES } from './frame';
import type { Leaves } from './rack';
import type { VariantRules } from './variants/variant';

/** The ball that a bowler is about to bowl, and the pins that it faces. */
export interface Turn {
  readonly rules: VariantRules;
  /** Past the tenth when the game is over. */
  frame: number;
  ball: number;
  /** Which ball this is at the rack: unlike `ball`, it starts again when the tenth's pins are set again. */
  attempt: number;
  /** What the standing pins are worth. */
  standing: number;
  leaves: Leaves;
}

export function isOver({ frame }: Turn): boolean {
  return frame > FRAMES;
}

export function refuse({ frame, ball }: Turn, code: ErrorCode, cause: string): never {
  fail(code, `Frame ${frame}, ball ${ball}: ${cause}`, { frame, ball });
}

export function checkNotOver(turn: Turn): void {
  if (isOver(turn)) fail('game-over', 'The game is over after frame 10', { frame: FRAMES });
}

export function overfullError(frame: number): RulesError {
  return new RulesError('bad-frame', `Frame ${frame} has too many balls`, { frame });
}

/** Where balls come grouped in frames, a ball must fall in the frame it was given for. */
export function checkFrame(turn: Turn, frame: number): void {
  checkNotOver(turn);
  if (turn.frame < frame) refuse(turn, 'bad-frame', 'this ball is missing');
  if (turn.frame > frame) throw overfullError(frame);
}
