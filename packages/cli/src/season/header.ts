import type { ScoreOptions } from '@games/bowling';
import { InputError, quote, within } from '../errors';
import { isWholeGame } from './cells';
import { cellsOf } from './rows';
import { isBlank } from './text';

export interface Header {
  /** The header's index among the file's lines. */
  index: number;
  delimiter: string;
  titles: string[];
  name: number;
  score: number | undefined;
  /** For each of the ten frames, its one column or its balls' columns; none if the game is in one column. */
  frames: number[][] | undefined;
  /** The columns whose titles suggest a whole game, likeliest first. */
  games: number[];
}

const MOST_TITLE_LINES = 50;
const NAME = [/^(bowler|player)( ?name)?$/, /^name$/];
const SCORE = [/^((game|final|scratch) ?)?score$/, /^scratch$/, /^total( ?(score|pins))?$/];
// Last, since `game` and `line` are as often a game's number.
const GAME = [/^(rolls|frames|notation|marks|balls|throws|score ?(sheet|card))$/, /^(game|line)$/];
const FRAME = /^(?:f|fr|frame)? ?0?(10|[1-9])(?:st|nd|rd|th)?(?: frame)?$/;
const BALL = /^(?:f|fr|frame)? ?0?(10|[1-9])(?: | ?(?:[tbr]|ball|throw|roll|shot) ?)([123])$/;
const FILL = /^((f|fr|frame)? ?1[12]|(bonus|fill|extra) (ball ?[12]?|[12])|fill)$/;

function wordsIn(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function columnsLike(words: string[], patterns: RegExp[]): number[] {
  return patterns.flatMap((pattern) => words.flatMap((title, column) => (pattern.test(title) ? column : [])));
}

function frameColumns(words: string[], pattern: RegExp): number[][] | undefined {
  const frames = Array.from({ length: 10 }, (): number[] => []);
  for (const [column, title] of words.entries()) {
    const [, frame, ball = 1] = title.match(pattern) ?? [];
    const columns = frames[Number(frame) - 1];
    if (!columns) continue;
    if (Number(ball) - 1 in columns) throw new InputError(`The header has ${quote(title)} twice`);
    columns[Number(ball) - 1] = column;
  }
  // A stray column or two with such a title is just another column.
  if (frames.filter((columns) => columns.length).length < 5) return undefined;
  const short = frames.findIndex((columns) => !columns.length || [...columns].includes(undefined as never));
  if (short >= 0) throw new InputError(`The header lacks a column for frame ${short + 1}`);
  return frames;
}

function readHeader(titles: string[], index: number, delimiter: string): Header | undefined {
  const words = titles.map(wordsIn);
  const [name, ...otherNames] = columnsLike(words, NAME);
  const games = columnsLike(words, GAME);
  if (name === undefined) {
    // Bare numbers are not enough to go by: a game's pin counts look the same.
    const labelled = words.filter((title) => /^f/.test(title) && (FRAME.test(title) || BALL.test(title)));
    if (new Set(labelled).size < 10 && !(games.length && index === 0 && titles.length > 1)) return undefined;
    throw new InputError('The header has no name column: call one name, bowler or player');
  }
  if (words.filter(Boolean).length < 2) return undefined;
  if (otherNames.some((column) => words[column] === words[name])) {
    throw new InputError(`The header has ${quote(words[name] as string)} twice`);
  }
  const frames = frameColumns(words, BALL) ?? frameColumns(words, FRAME);
  frames?.[9]?.push(...columnsLike(words, [FILL]));
  return { index, delimiter, titles, name, score: columnsLike(words, SCORE)[0], frames, games };
}

/** The header row, below any title; nothing if the file is not a table. */
export function findHeader(lines: readonly string[], options: ScoreOptions): Header | undefined {
  // A line such as "Bowler,Ann" above the table also has a name column, so a likelier header is looked for.
  let possible: Header | undefined;
  for (let index = 0, seen = 0; index < lines.length && seen < MOST_TITLE_LINES; index++) {
    const line = lines[index] as string;
    if (isBlank(line)) continue;
    seen++;
    // A game is no title, so the games have begun.
    if (isWholeGame(line.slice(line.lastIndexOf(':') + 1), options)) break;
    // "Bowler: X, 7/" is a game.
    if (/^[^,;\t]*:[^,;\t]*[^\s,;]/.test(line.slice(0, 300))) continue;
    for (const delimiter of ['\t', ';', ',']) {
      const titles = line.includes(delimiter) && cellsOf(line, delimiter);
      const header = titles
        ? within(`Line ${index + 1}`, () => readHeader(titles, index, delimiter))
        : undefined;
      if (header?.frames || header?.games.length) return header;
      possible ??= header;
    }
  }
  return possible;
}
