import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** A match of rock, paper and scissors, as the letters R, P and S. `a` is a person. */
export interface Recorded {
  a: string;
  b: string;
}

/** The matches in a file of `{ "games": […] }`. Nothing may be counted or tuned on the half that is held out. */
export function readRecorded(path: string): { tuning: Recorded[]; heldOut: Recorded[] } {
  // npm runs a script from its package's folder, and keeps the caller's in INIT_CWD.
  const text = readFileSync(resolve(process.env.INIT_CWD ?? '.', path), 'utf8');
  const games: Recorded[] = JSON.parse(text).games;
  return { tuning: games.filter((_, i) => i % 2 === 0), heldOut: games.filter((_, i) => i % 2 === 1) };
}
