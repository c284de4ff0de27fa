import { readCount, readOptions } from '@games/core';
import { refusePlay } from './sentences';
import { readVariant, type Variant } from './weapons';

export const MAX_ROUNDS = 10_000;

/** The options of `newGame`. Give `rounds` or `firstTo`, not both; the default is five rounds. */
export interface Options {
  readonly variant?: Variant | undefined;
  /** Play exactly this many rounds, drawn ones included. */
  readonly rounds?: number | undefined;
  /** Play until someone has this many wins, or for 10,000 rounds. */
  readonly firstTo?: number | undefined;
}

function readLength(given: unknown, option: string): number {
  const length = readCount(given, option);
  if (length > MAX_ROUNDS) refusePlay('too-many-rounds', { most: MAX_ROUNDS }, { path: [option] });
  return length;
}

export function readMatchOptions(options: unknown): Options & { readonly variant: Variant } {
  const given = readOptions(options, 'variant', 'rounds', 'firstTo');
  const { rounds = 5, firstTo } = given;
  if (firstTo !== undefined && given.rounds !== undefined)
    refusePlay('two-lengths', {}, { path: ['firstTo'] });
  const length =
    firstTo === undefined
      ? { rounds: readLength(rounds, 'rounds') }
      : { firstTo: readLength(firstTo, 'firstTo') };
  return { variant: readVariant(given.variant), ...length };
}
