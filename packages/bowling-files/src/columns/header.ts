import { numberIn } from '../cells';
import { type ErrorCode, refuse } from '../errors';
import { isWholeGame, MOST_FOR_A_BALL } from '../layouts/game';
import type { Reading } from '../options';
import { printable, quote } from '../problems';
import { DELIMITERS, linesOf, type Row, topRows } from '../rows';
import type { Content } from '../sheet';
import { hasFrameTitles } from './frames';
import { columnsLike, columnsOf, NIGHT_GAMES, wordsIn } from './titles';

export interface Header extends Row {
  readonly delimiter: string;
  /** The titles, as `wordsIn` gives them. */
  readonly words: readonly string[];
  /** The first rows below it. */
  readonly sample: readonly Row[];
}

const MOST_TITLE_ROWS = 50;

export function titlesOf({ cells }: Pick<Row, 'cells'>): string[] {
  return cells.filter(Boolean).map((title) => printable(title.replace(/\s+/g, ' ')));
}

export function refuseColumns(
  header: Pick<Row, 'line' | 'cells'>,
  message: string,
  code: ErrorCode = 'unknown-columns',
): never {
  refuse(code, message, { line: header.line, option: 'columns', titles: titlesOf(header) });
}

function isFigure(cell: string): boolean {
  const number = numberIn(cell) ?? 0;
  return number > MOST_FOR_A_BALL && number < 1900;
}

/** How much a row looks like a header; 0 if not at all. A title such as "Bowler,Ann" looks a little like one. */
function likeness({ cells, words, sample }: Header, { chosen }: Reading): number {
  // "Bowler: X, 7/" and "Total,190,201" are not headers.
  if (/:\s*\S/.test(cells[0] ?? '') && !/^[\p{L} :]+$/u.test(cells[0] ?? '')) return 0;
  const named = [...chosen.values()].flat().filter((title) => words.includes(wordsIn(title))).length;
  const hasName = columnsOf(words, 'name').length > 0;
  if (cells.some(isFigure) && !(hasName && words.filter((title) => /\p{L}/u.test(title)).length > 1))
    return 0;
  const games = [
    ...columnsOf(words, 'game'),
    ...columnsOf(words, 'score'),
    ...columnsLike(words, NIGHT_GAMES),
  ];
  const hasGames = games.length > 0 || hasFrameTitles(words);
  const isTable = titlesOf({ cells }).length > 1;
  const isList =
    sample.length > 0 &&
    sample.every((row) => numberIn(row.cells.join('')) !== undefined && row.cells.length === cells.length);
  if (!isTable) return (hasGames || named) && isList ? 1 : 0;
  return 8 * named + (hasGames ? 4 : 0) + (hasName ? 2 : 0);
}

function headersBy(content: Content, delimiter: string, firstGame: number): Header[] {
  const rows = topRows(content, delimiter);
  return rows
    .slice(0, MOST_TITLE_ROWS)
    .filter(({ line }) => line < firstGame)
    .map((row, i) => ({ ...row, delimiter, words: row.cells.map(wordsIn), sample: rows.slice(i + 1) }));
}

/** A row of several words over rows that have as many cells, with figures among them. */
function isUnknownHeader({ cells, sample }: Header): boolean {
  const below = sample[0]?.cells ?? [];
  const isWord = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !/:|^[xf]+$/i.test(cell);
  return (
    cells.filter(isWord).length > 1 &&
    !cells.some(isFigure) &&
    below.length === cells.length &&
    below.some(isFigure)
  );
}

/** The header row, below any title, with the delimiter under which it is one. Nothing if the sheet is no table. */
export function findHeader(content: Content, reading: Reading): Header | undefined {
  // A game is no title, so a header cannot come after one.
  const holdsGame = (line: string): boolean =>
    isWholeGame(line.slice(line.lastIndexOf(':') + 1).trim(), reading);
  const firstGame = linesOf(content, MOST_TITLE_ROWS).findIndex(holdsGame) + 1 || Infinity;
  const rows = DELIMITERS.flatMap((delimiter) => headersBy(content, delimiter, firstGame));
  const [best] = rows
    .map((header) => ({ header, likeness: likeness(header, reading) }))
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness || a.header.line - b.header.line);
  const header = best?.header ?? rows.find(isUnknownHeader);
  const missing = [...reading.chosen.values()]
    .flat()
    .find((title) => !header?.words.includes(wordsIn(title)));
  if (missing) refuseColumns(header ?? { line: 1, cells: [] }, `No column is called ${quote(missing)}`);
  return header;
}
