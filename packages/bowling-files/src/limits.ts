import { type Place, refuse } from './errors';

/**
 * The most that a file can have. Past any of these it is refused whole: 32 MiB, 1,048,576 rows of 64 KiB, 4,000,000
 * cells, 250,000 games and 20,000 bowlers. A table can have 1,000 columns, and a name 200 characters.
 * @example
 * LIMITS.bytes / 2 ** 20; // => 32
 */
export const LIMITS = /* @__PURE__ */ Object.freeze({
  /** Of a file, and of a workbook when it is unpacked. */
  bytes: 32 * 2 ** 20,
  /** Empty ones included. */
  rows: 2 ** 20,
  /** In characters. */
  rowLength: 2 ** 16,
  /** Counting the empty ones up to the last of each row. */
  cells: 4_000_000,
  /** Bowled or not. No more rows than this may have anything in them. */
  games: 250_000,
  bowlers: 20_000,
});

const SENTENCES: Readonly<Record<keyof typeof LIMITS, string>> = {
  bytes: 'A season file can be 32 MiB at most, and so can a workbook when unpacked',
  rows: 'A season file can have 1,048,576 lines at most',
  rowLength: 'A row can be 64 KiB at most',
  cells: 'A season file can have 4,000,000 cells at most',
  games: 'A season can have 250,000 games at most, bowled or not, and as many rows that are not empty',
  bowlers: 'A season can have 20,000 bowlers at most',
};

export function checkLimit(limit: keyof typeof LIMITS, found: number, place?: Partial<Place>): void {
  if (found > LIMITS[limit])
    refuse('too-large', `too-many-${limit.replace('rowLength', 'characters')}`, SENTENCES[limit], place);
}
