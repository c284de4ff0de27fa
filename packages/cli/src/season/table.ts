import { parse, type ScoreOptions } from '@games/bowling';
import { InputError, quote } from '../errors';
import { checkNoFormulaError, gameText, isWholeGame } from './cells';
import type { Entry, Visit } from './entry';
import { readFrames } from './frames';
import type { Header } from './header';
import { eachRow } from './rows';
import { isBlank } from './text';

const SAMPLE_LINES = 200;

/** The one column that holds the game: told by what the first rows have in it, or else by its title. */
function findGameColumn(lines: readonly string[], header: Header, options: ScoreOptions): number {
  const { index, delimiter, titles, games, name, score } = header;
  const counts = titles.map(() => 0);
  let numbered = false;
  eachRow(lines.slice(0, index + SAMPLE_LINES), index + 1, delimiter, ({ cells = [] }) => {
    // Game 1 scored 150: the column holds games' numbers.
    numbered ||= /^\d$/.test(cells[games[0] ?? -1] ?? '') && Number(cells[score ?? -1]) > 30;
    for (const [column, cell] of cells.slice(0, titles.length).entries()) {
      if (column !== name && isWholeGame(cell, options)) (counts[column] as number)++;
    }
  });
  // A row or two with shifted cells must not make a second column of games.
  const most = counts.reduce((a, b) => Math.max(a, b));
  const found = counts.flatMap((count, column) => (count > most / 2 ? column : []));
  const titled = games.filter((column) => found.includes(column));
  const [column = numbered ? undefined : games[0], other] = titled.length ? titled : found;
  if (column !== undefined && other === undefined) return column;
  const doubt =
    column === undefined
      ? 'No column holds a game. Final scores are not enough: give the balls in one column, by frame, or by ball'
      : `Both ${quote(titles[column] as string)} and ${quote(titles[other as number] as string)} hold games: give each game a row`;
  throw new InputError(`Line ${index + 1}: ${doubt}`);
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
      readRolls: () => (frames ? readFrames(cells, frames, options) : parse(gameText(marks), options)),
      stated: score === undefined || score === game ? undefined : cells[score],
    };
  }

  // Files that were joined repeat their header.
  const isHeader = (cells: string[]): boolean => titles.every((title, i) => title === (cells[i] ?? ''));
  eachRow(lines, index + 1, delimiter, ({ line, cells }) => {
    if (!cells || (!isBlank(cells.join('')) && !isHeader(cells))) visit(line, () => readRow(cells));
  });
}
