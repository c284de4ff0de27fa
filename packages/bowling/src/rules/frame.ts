import { type Ball, clearsRack, countOf, isSpareBall, isStrikeBall } from './ball';

export const FRAMES = 10;

/** A frame that has been begun. The tenth holds its fill balls too. */
export interface Frame {
  readonly number: number;
  readonly first: Ball;
  second: Ball | undefined;
  third: Ball | undefined;
}

/** A line's frames by number, from the first. One that was skipped is `undefined`. */
export type Frames = readonly (Frame | undefined)[];

/** A list with an item for each ball that was bowled. */
export function byBall<Item>(first: Item, second: Item | undefined, third: Item | undefined): Item[] {
  if (second === undefined) return [first];
  return third === undefined ? [first, second] : [first, second, third];
}

export function ballsOf(frame: Frame | undefined): Ball[] {
  return frame ? byBall(frame.first, frame.second, frame.third) : [];
}

export function isStrike(frame: Frame): boolean {
  return clearsRack(frame.first);
}

export function isSpare(frame: Frame): boolean {
  return isSpareBall(frame.second);
}

/** What became of a frame or a rack. It is open if it ended with neither a strike nor a spare. */
export type Result = 'strike' | 'spare' | 'open';

/** `null` while that is not known, and for a last fill ball, which leaves no chance of a spare. */
export function resultOf(first: Ball, second: Ball | undefined, ended: boolean): Result | null {
  if (isStrikeBall(first)) return 'strike';
  if (isSpareBall(second)) return 'spare';
  return second && ended ? 'open' : null;
}

export function isTenth(frame: Frame): boolean {
  return frame.number === FRAMES;
}

/** What the frame's own balls count. */
export function pinfall({ first, second, third }: Frame): number {
  return first.count + countOf(second) + countOf(third);
}
