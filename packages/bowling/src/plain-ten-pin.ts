// Fast paths for the commonest input: a finished ten-pin game of plain counts. They decline anything
// else, for the general code to read or refuse, and are tested against it.
import { refusalOf } from '@games/core';
import type { Frame, Scorecard } from './scorecard';
import { scoreCounts } from './steps';

const STANDARD = /^(?:(?:X|[-1-9][-1-9/]) ){9}(?:XX[-1-9X]|X[-1-9][-1-9/]|[-1-9]\/[-1-9X]|[-1-9]{2})$/;

/** The rolls of such a game as `format` writes it; for any other text, nothing. */
export function parsePlainTenPin(text: unknown): number[] | undefined {
  if (typeof text !== 'string' || !STANDARD.test(text)) return undefined;
  const rolls: number[] = [];
  let pins = 0;
  for (let i = 0; i < text.length; i++) {
    const mark = text[i];
    if (mark === ' ') continue;
    pins = mark === 'X' ? 10 : mark === '/' ? 10 - pins : mark === '-' ? 0 : text.charCodeAt(i) - 48;
    rolls.push(pins);
  }
  return refusalOf(() => scoreCounts(rolls)) ? undefined : rolls;
}

const MARKS = '-123456789X';

function secondMark(first: number, second: number): string {
  return first < 10 && first + second === 10 ? '/' : MARKS.charAt(second);
}

/** The scorecard of such a game; for any other rolls, nothing. */
export function plainTenPinCard(rolls: readonly unknown[]): Scorecard | undefined {
  if (scoreCounts(rolls) < 0) return undefined;
  const frames: Frame[] = [];
  let total = 0;
  for (let frame = 1, i = 0; frame <= 10; frame++) {
    // `| 0` turns -0 into 0.
    const a = (rolls[i] as number) | 0;
    const b = (rolls[i + 1] as number) | 0;
    const c = a + b >= 10 ? (rolls[i + 2] as number) | 0 : 0;
    const balls = frame < 10 ? (a === 10 ? 1 : 2) : a + b >= 10 ? 3 : 2;
    if (i + balls > rolls.length) return undefined;
    const first = MARKS.charAt(a);
    const second = secondMark(a, b);
    total += a + b + c;
    i += balls;
    // Literals, since growing or slicing thirty short arrays took most of the time.
    frames.push({
      rolls: balls === 1 ? [a] : balls === 2 ? [a, b] : [a, b, c],
      marks:
        balls === 1
          ? [first]
          : balls === 2
            ? [first, second]
            : [first, second, secondMark(a === 10 ? b : 10, c)],
      splits: balls === 1 ? [false] : balls === 2 ? [false, false] : [false, false, false],
      boxes: frame < 10 ? 2 : 3,
      score: a + b + c,
      runningTotal: total,
    });
  }
  return { frames, total, maxPossible: total, over: true, next: null };
}
