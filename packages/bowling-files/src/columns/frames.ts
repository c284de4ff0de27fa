// The columns of a game that is written frame by frame, or ball by ball.
import { reject } from '../errors';
import { quote } from '../problems';
import type { Header } from './header';
import { columnsLike } from './titles';

export interface FrameColumns {
  /** For each of the ten frames, its one column or its balls' columns. */
  readonly frames: readonly (readonly number[])[];
  /** Untitled columns after the tenth, which may hold its fill balls. */
  readonly untitled: readonly number[];
}

export const ONE_BALL = /^(10|[-–\dXFG/])$/i;

const FRAME = /^(?:f|fr|frame)? ?0?(10|[1-9])(?:st|nd|rd|th)?(?: frame)?$/;
const BALL = /^(?:f|fr|frame)? ?0?(10|[1-9])(?: | ?(?:[tbr]|ball|throw|roll|shot) ?)([123])$/;
const FILL = /^((f|fr|frame)? ?1[12]|(bonus|fill|extra) (ball ?[12]?|[12])|fill)$/;

/** Bare numbers count only in order, since a game's pin counts look the same. */
export function hasFrameTitles(words: readonly string[]): boolean {
  const labelled = words.filter((title) => /f/.test(title) && (FRAME.test(title) || BALL.test(title)));
  return new Set(labelled).size >= 10 || `,${words.filter(Boolean)},`.includes(',1,2,3,4,5,6,7,8,9,10,');
}

function columnsByFrame({ words, line }: Header, pattern: RegExp): number[][] | undefined {
  const frames = Array.from({ length: 10 }, (): number[] => []);
  for (const [column, title] of words.entries()) {
    const [, frame, ball = 1] = title.match(pattern) ?? [];
    const columns = frames[Number(frame) - 1];
    if (!columns) continue;
    if (Number(ball) - 1 in columns) reject(`The header has ${quote(title)} twice`, { line });
    columns[Number(ball) - 1] = column;
  }
  // A stray column or two with such a title is just another column.
  if (frames.filter((columns) => columns.length).length < 5) return undefined;
  const short = frames.findIndex((columns) => !columns.length || [...columns].includes(undefined as never));
  if (short >= 0) reject(`The header lacks a column for frame ${short + 1}`, { line });
  return frames;
}

function untitledAfter(column: number, { words }: Header): number[] {
  return words[column + 1] ? [] : words[column + 2] ? [column + 1] : [column + 1, column + 2];
}

/** A frame's title that was merged over its balls' columns stands above only the first of them. */
function widenMerged(frames: number[][], header: Header): number[][] {
  const widened = frames.map((columns) => [...columns, ...untitledAfter(columns.at(-1) as number, header)]);
  const balls = header.sample.flatMap(({ cells }) =>
    widened
      .slice(0, 9)
      .flat()
      .flatMap((column) => cells[column] || []),
  );
  return widened.every(({ length }) => length > 1) && balls.every((ball) => ONE_BALL.test(ball))
    ? widened
    : frames;
}

export function findFrames(header: Header): FrameColumns | undefined {
  const byFrame = (): number[][] | undefined => {
    const found = columnsByFrame(header, FRAME);
    return found && widenMerged(found, header);
  };
  const frames = columnsByFrame(header, BALL) ?? byFrame();
  const tenth = frames?.[9];
  if (!tenth) return undefined;
  tenth.push(...columnsLike(header.words, [FILL]));
  return { frames, untitled: untitledAfter(Math.max(...tenth), header) };
}
