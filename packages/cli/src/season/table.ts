import { isRulesError, parse, parseFrames, type Roll, type ScoreOptions, scorecard } from '@games/bowling';
import { InputError, isBadInput, quote } from '../errors';
import { cellText, checkNoFormulaError, frameText } from './cells';
import type { Entry, Visit } from './entry';
import type { Header } from './header';
import { eachRow } from './rows';

const SAMPLE_LINES = 200;

function isWholeGame(cell: string, options: ScoreOptions): boolean {
  try {
    return scorecard(parse(cellText(cell, ''), options), options).over;
  } catch (error) {
    if (isBadInput(error)) return false;
    throw error;
  }
}

/** The one column that holds the game: told by what the first rows have in it, or else by its title. */
function findGameColumn(lines: readonly string[], header: Header, options: ScoreOptions): number {
  const { index, delimiter, titles, games, name } = header;
  const found = new Set<number>();
  eachRow(lines.slice(0, index + SAMPLE_LINES), index + 1, delimiter, ({ cells = [] }) => {
    for (const [column, cell] of cells.slice(0, titles.length).entries()) {
      // No whole game is shorter than ten marks.
      if (column !== name && cell.length >= 10 && isWholeGame(cell, options)) found.add(column);
    }
  });
  const titled = games.filter((column) => found.has(column));
  const [column = games[0], other] = titled.length ? titled : [...found];
  if (column !== undefined && other === undefined) return column;
  const doubt =
    column === undefined
      ? 'No column holds a game: call it game, or give ten frame columns or one column a ball'
      : `Both ${quote(titles[column] as string)} and ${quote(titles[other as number] as string)} hold games: give each game a row`;
  throw new InputError(`Line ${index + 1}: ${doubt}`);
}

function readFrames(cells: string[], columns: number[][], options: ScoreOptions): Roll[] {
  const frames = columns.map((balls, i) => {
    const texts = balls.map((column) => frameText(cells[column] ?? '', `Frame ${i + 1}`));
    while (texts.at(-1) === '') texts.pop();
    const blank = texts.indexOf('');
    if (blank >= 0) throw new InputError(`Frame ${i + 1}, ball ${blank + 1}: this ball is missing`);
    return texts;
  });
  for (;;) {
    try {
      return parseFrames(
        frames.map((texts) => texts.join(' ')),
        options,
      );
    } catch (error) {
      // Some sheets fill the box after a strike with 0 or a dash.
      const surplus = isRulesError(error) && error.frame && !error.ball ? frames[error.frame - 1] : undefined;
      if (!surplus || surplus.length < 2 || !/^[-0]$/.test(surplus.pop() as string)) throw error;
    }
  }
}

/** A header row, then one game a row. */
export function readTable(
  lines: readonly string[],
  header: Header,
  options: ScoreOptions,
  visit: Visit,
): void {
  const { index, delimiter, titles, name, score, frames } = header;
  const game = frames ? -1 : findGameColumn(lines, header, options);
  const width = titles.findLastIndex(Boolean) + 1;

  function readRow(cells: string[] | undefined): Entry {
    if (!cells) throw new InputError('The row has a quote that is never closed, or is over 64 KiB long');
    const filled = cells.findLastIndex(Boolean) + 1;
    // A game in the last column may have commas of its own; anywhere else, extra cells have shifted the rest.
    const spills = game === width - 1 && filled > titles.length;
    if (filled > titles.length && !spills) {
      throw new InputError(`The row has ${filled} cells, and the header only ${titles.length}`);
    }
    checkNoFormulaError(cells[name] ?? '', 'The name');
    const marks = spills ? cells.slice(game).join(delimiter) : (cells[game] ?? '');
    return {
      name: cells[name] ?? '',
      rolls: frames ? readFrames(cells, frames, options) : parse(cellText(marks, 'The game'), options),
      stated: score === undefined || score === game ? undefined : cells[score],
    };
  }

  // Files that were joined repeat their header.
  const isHeader = (cells: string[]): boolean => titles.every((title, i) => title === (cells[i] ?? ''));
  eachRow(lines, index + 1, delimiter, ({ line, cells }) => {
    if (!cells || (cells.some(Boolean) && !isHeader(cells))) visit(line, () => readRow(cells));
  });
}
