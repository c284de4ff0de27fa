import { type HandicapOptions, handicap, type ScoreOptions } from '@games/bowling';
import type { Command } from 'commander';
import { InputError } from '../errors';
import { print, wantsJson, warn } from '../terminal';
import { readBytes } from './file';
import { seasonCsv, seasonTable } from './report';
import { readSeason } from './season';

export interface SeasonFlags extends ScoreOptions {
  file?: string;
  basis?: number;
  percent?: number;
  csv?: true;
}

function readRule({ basis, percent }: SeasonFlags): HandicapOptions | undefined {
  if (basis === undefined && percent === undefined) return undefined;
  if (basis === undefined || percent === undefined)
    throw new InputError('A handicap needs both --basis and --percent');
  // A bad rule is refused before the file is read.
  handicap(0, { basis, percent });
  return { basis, percent };
}

export async function printSeason(command: Command, path: string, flags: SeasonFlags): Promise<void> {
  if (flags.csv && wantsJson(command)) throw new InputError('Give --csv or --json, not both');
  const rule = readRule(flags);
  const season = readSeason(await readBytes(path), { variant: flags.variant }, rule);
  if (season.errors.length) process.exitCode = 1;
  print(command, season, () => (flags.csv ? seasonCsv : seasonTable)(season.bowlers, !!rule));
  for (const { line, message } of season.errors) warn(`Line ${line}: ${message}`);
}
