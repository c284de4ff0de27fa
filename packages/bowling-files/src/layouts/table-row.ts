// The games in one row of a table.
import { cellText, numberIn } from '../cells';
import type { Table } from '../columns/columns';
import { ONE_BALL } from '../columns/frames';
import { reject } from '../errors';
import type { Reading } from '../options';
import { quote } from '../problems';
import type { Row } from '../rows';
import { type Slot, UNREAD } from './entry';
import { readFrames } from './frames';
import { isWholeGame, readGame, readScore, scoreWords } from './game';
import { checkScore, checkSeries, seriesOf } from './totals';

/** The cells within the header's width. Extra ones have shifted the rest, unless they belong to the game. */
export function fitCells(cells: readonly string[], { header, games }: Table): readonly string[] {
  const width = header.cells.length;
  if (cells.length <= width) return cells;
  const isFillBall = (cell: string, i: number): boolean =>
    'byFrame' in games && games.byFrame.untitled.includes(width + i) && ONE_BALL.test(cell);
  if (cells.slice(width).every(isFillBall)) return cells;
  // A game in the last column may have commas of its own.
  const spills = 'games' in games && !games.scores && games.games[0] === width - 1;
  if (spills) return [...cells.slice(0, width - 1), cells.slice(width - 1).join(header.delimiter)];
  if (cells.length <= header.width) return cells;
  reject(`The row has ${cells.length} cells, and the header only ${header.width}`);
}

/** Two stray quotes, such as ditto marks, make one cell of the rows between them. */
export function checkNoRowsHidden({ cells, joined }: Row, { header, gameColumns, name }: Table): void {
  if (!joined) return;
  const isGame = (cell = ''): boolean => /^\s*[-\dX/]/i.test(cell) && !/[a-eh-wyz]{2}/i.test(cell);
  const holdsGame = (line: string): boolean =>
    gameColumns.some((column) => isGame(line.split(header.delimiter)[column]));
  const inName = name.some(
    (column) => cells[column]?.includes('\n') && cells[column].includes(header.delimiter),
  );
  if (inName || joined.filter(holdsGame).length > 1) {
    reject(`A stray quote joins this line to the next ${joined.length - 1}, and none of them is read`);
  }
}

function warnOfUnreadGames(
  cells: readonly string[],
  slots: readonly Slot[],
  table: Table,
  reading: Reading,
): void {
  const { header, unread, gameColumns } = table;
  const next = (gameColumns.at(-1) as number) + 1;
  const isNextGame = header.words[next]?.startsWith(`game ${gameColumns.length + 1} `);
  const isAnotherScore =
    'games' in table.games &&
    (!header.cells[next] || isNextGame) &&
    scoreWords(cells[next] ?? '') &&
    Number(cells[next]) <= reading.perfectGame &&
    Number(cells[next]) !== seriesOf(slots)?.pins;
  const column = isAnotherScore ? next : unread.find((column) => isWholeGame(cells[column] ?? '', reading));
  if (column === undefined) return;
  const title = header.cells[column];
  if (title) reading.problems.warn(`${quote(title)} holds a game too, but is not read`, 'columns');
  else reading.problems.warn(`Column ${column + 1} may hold a game, but has no title and is not read`);
}

function readOneGame(cells: readonly string[], { games, details }: Table, reading: Reading): Slot {
  const total = cells[games.total ?? -1] ?? '';
  const slot =
    'byFrame' in games
      ? readFrames(cells, games.byFrame, reading, numberIn(total))
      : readGame(cells[games.games[0] as number] ?? '', games.scores, reading, numberIn(total));
  // Some games have only their score.
  if (slot.kind === 'missed')
    return readScore(cellText(total, 'The score'), reading) ?? reject(`${quote(total)} is not a score`);
  if (slot.kind === 'bowled')
    reading.problems.guard(() =>
      checkScore(total, slot, numberIn(cells[details.handicap ?? -1]) ?? 0, reading),
    );
  return slot;
}

function readNight(
  cells: readonly string[],
  { header, games, gameColumns, details }: Table,
  reading: Reading,
): Slot[] {
  const slots = gameColumns.map(
    (column) =>
      reading.problems.guard(
        () => readGame(cells[column] ?? '', true, reading),
        `${header.cells[column]}: `,
      ) ?? UNREAD,
  );
  const total = cells[games.total ?? -1] ?? '';
  if (numberIn(total) && slots.every(({ kind }) => kind === 'missed'))
    reading.problems.warn('A series with no games is not counted');
  checkSeries(total, slots, numberIn(cells[details.handicap ?? -1]), reading);
  return slots;
}

export function readSlots(cells: readonly string[], table: Table, reading: Reading): Slot[] {
  const isNight = 'games' in table.games && table.gameColumns.length > 1;
  const slots = isNight
    ? readNight(cells, table, reading)
    : [reading.problems.guard(() => readOneGame(cells, table, reading)) ?? UNREAD];
  warnOfUnreadGames(cells, slots, table, reading);
  return slots;
}
