// Which columns hold the games: told by their titles, and by what the first rows have in them.
import { reject } from '../errors';
import { areFinalScores, isWholeGame } from '../layouts/game';
import type { Reading } from '../options';
import { quote } from '../problems';
import { type FrameColumns, findFrames, hasFrameTitles } from './frames';
import { type Header, refuseColumns } from './header';
import { addsUpScores, cellsIn, holdsScores, holdsSmallNumbers, numbersIn } from './sample';
import {
  ANY_GAME,
  columnsLike,
  FRAME_NUMBER,
  GAME_COUNT,
  NIGHT_GAMES,
  PLAIN_SCORE,
  type Role,
  SERIES,
} from './titles';

export type GameColumns = {
  /** What the row says that its game or series came to. */
  readonly total: number | undefined;
} & (
  | { readonly byFrame: FrameColumns }
  | {
      /** A column for each of a row's games. */
      readonly games: readonly number[];
      /** Whether 81 is a final score there, and not a frame. */
      readonly scores: boolean;
    }
);

/** The columns that may have a role, likeliest first. */
export type Finder = (role: Role) => number[];

/** `Game 1` and `G2`, or 1, 2 and 3 over scores. In the order of their numbers, if they have any. */
function nightColumns(header: Header): number[] {
  const { words } = header;
  const bare = columnsLike(words, [/^\d+(st|nd|rd|th)?$/]);
  const areGames = bare.length < 10 && numbersIn(header, bare[0]).some((number) => number >= 100);
  const columns =
    NIGHT_GAMES.map((title) => columnsLike(words, [title])).find(({ length }) => length) ??
    (areGames ? bare : []);
  const twice = columns.find((column) => words.indexOf(words[column] as string) < column);
  if (twice) reject(`The header has ${quote(words[twice] as string)} twice`, { line: header.line });
  const numberOf = (column: number): number => Number(words[column]?.match(/\d+/) ?? 0);
  // Such columns may hold the points won in each game instead.
  return columns.every((column) => holdsSmallNumbers(header, column))
    ? []
    : columns.sort((a, b) => numberOf(a) - numberOf(b));
}

/** The one column whose cells are whole games. */
function ballsColumn(header: Header, find: Finder, reading: Reading): number | undefined {
  const names = find('name');
  const counts = header.cells.map((_, column) =>
    names.includes(column) ? 0 : cellsIn(header, column).filter((cell) => isWholeGame(cell, reading)).length,
  );
  // A row or two with shifted cells must not make a second column of games.
  const most = counts.reduce((a, b) => Math.max(a, b));
  const found = counts.flatMap((count, column) => (count > most / 2 ? column : []));
  const titled = find('game').filter((column) => found.includes(column));
  const [column, other] = titled.length ? titled : found;
  if (other === undefined) return column;
  const [first, second] = [column as number, other].map((each) => quote(header.cells[each] as string));
  refuseColumns(header, `Both ${first} and ${second} hold games: say which columns to read`);
}

/** Figures that are worked out from games, or are parts of one, must not pass for games. */
function checkOneGameARow(header: Header, score: number, { perfectGame }: Reading): void {
  const numbersUnder = (titles: RegExp[]): number[] =>
    numbersIn(header, columnsLike(header.words, titles)[0]);
  if (new Set(numbersUnder(FRAME_NUMBER)).size > 1) {
    refuseColumns(header, 'Each row is a frame or a ball, not a game: give each game one row');
  }
  const scores = numbersIn(header, score);
  const tooHigh = scores.filter((each) => each > perfectGame).length;
  if (tooHigh > Math.max(1, scores.length / 2) || numbersUnder(GAME_COUNT).some((games) => games > 1)) {
    refuseColumns(
      header,
      `${quote(header.cells[score] as string)} holds totals, and no column has each game's score`,
    );
  }
}

/** With no whole game to go by: a column called "game" holds one, unless it only counts or names those of `score`. */
function titledColumn(
  header: Header,
  find: Finder,
  score: number | undefined,
  reading: Reading,
): number | undefined {
  const [titled] = find('game');
  const cells = cellsIn(header, titled);
  // Plain numbers under "Balls" or "Throws" count them.
  if (!ANY_GAME.test(header.words[titled ?? -1] ?? '') && areFinalScores(cells, reading)) return undefined;
  const hasMarks = cells.some((cell) => /[-X/ ]/i.test(cell) && !/[a-eh-wyz]{2}/i.test(cell));
  const countsGames =
    cells[0] === '1' && header.cells.some((_, column) => column !== titled && holdsScores(header, column));
  return (score === undefined && !countsGames) || hasMarks ? titled : undefined;
}

/** Beside balls, only a column that is plainly the score is checked against them. */
function statedScore(header: Header, find: Finder, { chosen }: Reading): number | undefined {
  return chosen.has('score') ? find('score')[0] : columnsLike(header.words, PLAIN_SCORE)[0];
}

function oneGameARow(header: Header, find: Finder, reading: Reading): GameColumns {
  const isChosen = reading.chosen.has('score');
  const score = find('score').find(
    (column) => isChosen || (holdsScores(header, column) && !addsUpScores(header, column)),
  );
  const game = reading.chosen.has('game')
    ? find('game')[0]
    : (ballsColumn(header, find, reading) ?? titledColumn(header, find, score, reading));
  if (game !== undefined) {
    const total = statedScore(header, find, reading);
    return {
      games: [game],
      scores: areFinalScores(cellsIn(header, game), reading),
      total: total === game ? undefined : total,
    };
  }
  if (!header.sample.length) reject('The file has no games');
  if (score === undefined) refuseColumns(header, "No column holds a game's score or its balls");
  if (!isChosen) checkOneGameARow(header, score, reading);
  return { games: [score], scores: true, total: undefined };
}

function wholeNightARow(header: Header, games: number[]): GameColumns {
  const total = columnsLike(header.words, SERIES).find((column) => !games.includes(column));
  return { games, scores: true, total };
}

export function findGames(header: Header, find: Finder, reading: Reading): GameColumns {
  const chosenAs = (role: Role): number[] => (reading.chosen.has(role) ? find(role) : []);
  const [games, scores] = [chosenAs('game'), chosenAs('score')];
  const chosen = games.length ? games : scores;
  if (chosen.length > 1) return wholeNightARow(header, chosen);
  // Beside frames, "Score 1" and "Score 2" are running totals.
  const night = chosen.length || hasFrameTitles(header.words) ? [] : nightColumns(header);
  if (night.length > 1) return wholeNightARow(header, night);
  const byFrame = games.length ? undefined : findFrames(header);
  if (byFrame) return { byFrame, total: statedScore(header, find, reading) };
  const isNightOfOne = night.length > 0 && ballsColumn(header, find, reading) === undefined;
  return isNightOfOne ? wholeNightARow(header, night) : oneGameARow(header, find, reading);
}
