// Which rows are headers.
import { isDate } from '../dates';
import { type Row, rowsOf, topOf } from '../open/rows';
import type { Page } from '../open/sheet';
import { numberIn } from '../read/cells';
import { couldBeGame, isWholeGame, MOST_FOR_A_BALL, scoresIn } from '../read/game';
import { headingOf, isOneCell, separatorsOf } from '../read/table';
import { type Field, familiesOf, fieldOf, type Guess } from './sample';
import { GAME_STEMS, isLike, TITLES, wordsIn } from './words';

export const MOST_COLUMNS = 1000;
const MOST_TITLE_ROWS = 50;
// A number of two digits or more, or marks.
const FIGURE = /^(?=.*\d\d)\P{L}+$|^[-\dXF]?[-X/][-\dX/ ]*$/iu;
/** What a header's titles count for. */
export const [NAMES, GAMES, CHOSEN] = [2, 4, 8];

/** Whether a row has words and no game. Titles may be numbered 1, 2, 3. */
export function isWordy({ cells, fault }: Row): boolean {
  const isFigure = (cell: string): boolean =>
    FIGURE.test(cell) && !/^(1[0-5]|20\d\d|-|-\d-)$/.test(cell) && (cell.length < 6 || !isDate(cell));
  if (fault || cells.findLast(isFigure) || /:\s*[-\dX]/.test(cells[0] ?? '')) return false;
  const small = `,${cells.filter((cell) => /^\d\d?$/.test(cell))},`;
  const hasLetters = cells.some((cell) => /\p{L}/u.test(cell));
  return /^,\d*,$|^,1,2,|,2,1,$/.test(small) && (hasLetters || small.includes(',5,6,7,8,'));
}

function fieldsIn({ cells }: Row, below: readonly Row[] = []): Field[] {
  return cells.slice(0, MOST_COLUMNS).map((cell, i) => fieldOf(i, cell, below));
}

/** How much a row looks like a header. A title such as "Bowler,Ann" looks a little like one. */
export function likeness(row: Row, { chosen }: Guess): number {
  const fields = fieldsIn(row);
  const named = [...chosen.values()]
    .flat()
    .filter((title) => fields.some(({ words }) => words === wordsIn(title)));
  const hasGames = fields.some(
    ({ words, stem }) => isLike(words, TITLES.game, TITLES.score) || isLike(stem, GAME_STEMS),
  );
  const hasNames = fields.some(({ words }) => isLike(words, TITLES.name));
  return CHOSEN * named.length + (hasGames || familiesOf(fields).length ? GAMES : 0) + (hasNames ? NAMES : 0);
}

export function followsGap(rows: readonly Row[], at: number): boolean {
  const above = rows[at - 1];
  return !above || above.line + 1 < (rows[at] as Row).line || isOneCell(above);
}

/** Whether a row among games is the header of another table. A vacancy of the team "Pins" is not. */
export function isNewHeader(rows: readonly Row[], at: number, guess: Guess): boolean {
  const row = rows[at] as Row;
  const points = !isOneCell(row) && isWordy(row) ? likeness(row, guess) : 0;
  if (points !== GAMES) return points > GAMES;
  const numbersGames = ([first, second]: Field[]): unknown =>
    `${first?.counts} ${second?.counts}` === '1 2' && Number(first?.numbers[0]) > MOST_FOR_A_BALL;
  return followsGap(rows, at) || familiesOf(fieldsIn(row, rows.slice(at + 1, at + 2))).some(numbersGames);
}

/** The first row that is likeliest to be a header, under whichever separator makes it one. */
export function firstHeader(page: Page, guess: Guess): { separator: string; line: number } | undefined {
  const top = topOf(page);
  const candidates = separatorsOf(page).flatMap((separator) => {
    const rows = rowsOf(top, separator).slice(0, MOST_TITLE_ROWS + 1);
    const balls = rows.findIndex((row) => isWholeGame(headingOf(row).replace(/^.*:/, '').trim(), guess));
    return rows.slice(0, balls < 0 ? MOST_TITLE_ROWS : balls).flatMap((row, i) => {
      const below = rows[i + 1]?.cells ?? [];
      const filled = row.cells.filter(Boolean).length;
      const hasGames = below.some(
        (cell) => (numberIn(cell) ?? 0) > MOST_FOR_A_BALL || scoresIn(cell) || isWholeGame(cell, guess),
      );
      const points = isWordy(row) ? likeness(row, guess) : -1;
      const fits =
        hasGames && below.length <= row.width && below.length >= filled - 2 && !below[0]?.includes(':');
      // One title heads a list of scores, and titles that say nothing must fit the row below.
      const isHeader =
        filled > 1
          ? points > 0 || (!points && fits && !row.cells.some(isDate))
          : points >= GAMES && below.length === row.cells.length && numberIn(below.at(-1));
      // Below a row of games there can only be a second header. A note such as "Basis,210" looks like such a row.
      const isLate = rows
        .slice(0, i)
        .some(({ cells }) => cells.length >= filled && cells.some((cell) => couldBeGame(cell, guess)));
      if (!isHeader || (isLate && !(points ? isNewHeader(rows, i, guess) : followsGap(rows, i)))) return [];
      return { separator, line: row.line, isLate, points: filled > 1 ? points + (fits ? 1 : 0) : 0 };
    });
  });
  const [best] = candidates.sort((a, b) => b.points - a.points || a.line - b.line);
  return candidates.find(({ isLate, separator }) => !isLate && separator === best?.separator) ?? best;
}
