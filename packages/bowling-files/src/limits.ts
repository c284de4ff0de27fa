import { refuse } from './errors';

/**
 * The most that a file can have. Past any of these it is refused whole.
 * @example
 * LIMITS.bytes / 2 ** 20; // => 32
 */
export const LIMITS = /* @__PURE__ */ Object.freeze({
  /** Of a file, and of a workbook when it is unpacked. */
  bytes: 32 * 2 ** 20,
  /** As many as a spreadsheet has. */
  rows: 2 ** 20,
  /** In characters. */
  rowLength: 2 ** 16,
  /** Of a workbook, counting the empty ones up to each sheet's last row and column. */
  cells: 4_000_000,
  bowlers: 20_000,
});

const SENTENCES: Readonly<Record<keyof typeof LIMITS, string>> = {
  bytes: 'A season file can be 32 MiB at most',
  rows: 'A season file can have 1,048,576 lines at most',
  rowLength: 'A row can be 64 KiB at most',
  cells: 'A workbook can span 4,000,000 cells at most; delete any stray cells far from the scores',
  bowlers: 'A season can have 20,000 bowlers at most',
};

export function checkLimit(limit: keyof typeof LIMITS, found: number, line?: number): void {
  if (found > LIMITS[limit]) refuse('too-large', SENTENCES[limit], line ? { line } : {});
}
