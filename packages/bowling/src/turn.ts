import { type ErrorCode, fail } from './errors';
import type { Leave } from './pins';
import { FRAMES, type Style } from './variants';

/** Where one bowler's game stands before a ball. */
export interface Turn {
  readonly style: Style;
  /** Past the tenth when the game is over. */
  frame: number;
  ball: number;
  /** Which ball this is at the rack: unlike `ball`, it starts again when the tenth's pins are reset. */
  attempt: number;
  /** What the standing pins are worth. */
  standing: number;
  /** The standing pins are among those of one of these leaves; none while any could be standing. */
  leaves?: Leave[] | undefined;
}

export function firstTurn(style: Style): Turn {
  return { style, frame: 1, ball: 1, attempt: 1, standing: style.rack };
}

export function isOver({ frame }: Turn): boolean {
  return frame > FRAMES;
}

/** The balls a frame can take: a tenth with bonuses to earn has room for fill balls. */
export function mostBalls(frame: number, { balls, bonuses }: Style): number {
  return frame === FRAMES && bonuses ? 3 : balls;
}

/** Moves on past a ball that left `standing`. */
export function moveOn(turn: Turn, standing: number): void {
  const { style, frame, ball, attempt } = turn;
  const earnsFill = frame === FRAMES && style.bonuses && (standing === 0 || attempt < ball);
  const frameEnds = earnsFill ? ball === 3 : standing === 0 || ball === style.balls;
  const reset = frameEnds || standing === 0;
  turn.frame = frameEnds ? frame + 1 : frame;
  turn.ball = frameEnds ? 1 : ball + 1;
  turn.attempt = reset ? 1 : attempt + 1;
  turn.standing = reset ? style.rack : standing;
  if (reset) turn.leaves = undefined;
}

export function refuse({ frame, ball }: Turn, code: ErrorCode, cause: string): never {
  fail(code, `Frame ${frame}, ball ${ball}: ${cause}`, { frame, ball });
}

export function checkNotOver(turn: Turn): void {
  if (isOver(turn)) fail('game-over', 'The game is over', { frame: FRAMES });
}

/** Where balls come grouped in frames, a ball must fall in the frame it was given for. */
export function checkFrame(turn: Turn, frame: number): void {
  checkNotOver(turn);
  if (turn.frame < frame) refuse(turn, 'bad-frame', 'this ball is missing');
  if (turn.frame > frame) fail('bad-frame', `Frame ${frame} has too many balls`, { frame });
}
