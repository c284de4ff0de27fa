import type { Ball } from './ball';
import type { Line } from './line';
import { FRAMES, type Style } from './variants';

/** How many of the next balls a ball earns: two for a strike, one for a spare, none in the tenth. */
export function bonusBalls({ left, frame, attempt }: Ball, { bonuses }: Style): number {
  return bonuses && left === 0 && frame < FRAMES ? 3 - attempt : 0;
}

/** What a ball adds to its frame, with as much of its bonus as has been bowled. */
export function pointsOf(balls: readonly Ball[], i: number, style: Style): number {
  const ball = balls[i] as Ball;
  let points = ball.pins;
  // Current-frame scoring: a strike is 30, and a spare is 10 plus the frame's first ball.
  if (!style.bonuses && ball.left === 0) points += ball.attempt === 1 ? 20 : 10 - ball.pins;
  for (let later = bonusBalls(ball, style); later > 0; later--) points += balls[i + later]?.pins ?? 0;
  return points;
}

export function totalOf({ balls, turn }: Line): number {
  return balls.reduce((total, _, i) => total + pointsOf(balls, i, turn.style), 0);
}
