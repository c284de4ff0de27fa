// Among frames, 10 is a strike to some people, and one pin and a miss to others.
import { parse, type Roll, type ScoreOptions, score, type Ten } from '@games/bowling';
import { attempt } from '../errors';
import type { Reading } from '../options';

type Read = (ten: Ten | undefined) => Roll[];

/** The balls if each 10 is a strike. Whoever writes X for a strike does not write 10 for one. */
function asStrikes(text: string, read: Read): Roll[] | undefined {
  return /10/.test(text) && !/[x×]/i.test(text) ? attempt(() => read('strike')) : undefined;
}

/**
 * Whether `parse` reads a 10 in this text as one pin and a miss, though it may mean a strike.
 * @example
 * ['81 10 72', '81 10 X', '8 1 10'].map((text) => isTenInDoubt(text)); // => [true, false, false]
 */
export function isTenInDoubt(text: string, options?: ScoreOptions): boolean {
  const read: Read = (ten) => parse(text, { ...options, ten });
  const { length } = read(undefined);
  return (asStrikes(text, read)?.length ?? length) !== length;
}

/** The reading that the option, the stated score or the rules leave. Otherwise the usual one, with a warning. */
export function settleTens(
  text: string,
  read: Read,
  { ten, variant, problems }: Reading,
  stated?: number,
): Roll[] {
  const strikes = ten ? undefined : asStrikes(text, read);
  if (!strikes) return read(ten);
  const misses = attempt(() => read('one-miss'));
  if (!misses || misses.length === strikes.length) return strikes;
  const settled = [strikes, misses].find((rolls) => score(rolls, { variant }) === stated);
  if (settled) return settled;
  const rolls = read(undefined);
  problems.warn('10 is read as one pin and a miss, though it may be a strike', 'ten');
  return rolls;
}
