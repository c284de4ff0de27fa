import { parse, type ScoreOptions } from '@games/bowling';
import { InputError } from '../errors';
import { gameText } from './cells';
import type { Entry, Visit } from './entry';
import { isBlank } from './text';

const UNNAMED = 'Bowler';
// Two letters in a row that are not marks.
const STARTS_WITH_A_WORD = /^\p{L}*(?![xfgs])\p{L}{2}/iu;

function readLine(line: string, options: ScoreOptions): Entry {
  // A spreadsheet quotes a line that has commas, and pads it with empty cells.
  const text = line.match(/^\s*"(.*)"[\s,;]*$/s)?.[1]?.replaceAll('""', '"') ?? line;
  const colon = text.lastIndexOf(':');
  const game = text.slice(colon + 1).trim();
  if (colon < 0 && STARTS_WITH_A_WORD.test(game.slice(0, 200))) {
    throw new InputError('This is not a game. A name needs a colon after it, and a table needs a header row');
  }
  return {
    name: colon < 0 ? UNNAMED : text.slice(0, colon),
    readRolls: () => parse(gameText(game), options),
  };
}

/** One game a line, with an optional `Name:` in front. */
export function readPlain(lines: readonly string[], options: ScoreOptions, visit: Visit): void {
  for (const [i, line] of lines.entries()) {
    if (!isBlank(line) && !/^\s*#(\s|$)/.test(line)) visit(i + 1, () => readLine(line, options));
  }
}
