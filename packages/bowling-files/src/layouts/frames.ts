// A game in a column a frame, or a column a ball.
import { type FrameOptions, isRulesError, parseFrames, type Roll, scorecard } from '@games/bowling';
import { frameText } from '../cells';
import { type FrameColumns, ONE_BALL } from '../columns/frames';
import { reject } from '../errors';
import type { Reading } from '../options';
import { quote } from '../problems';
import { MISSED, type Slot } from './entry';
import { fromBalls, readScore } from './game';
import { settleTens } from './tens';

function filledBoxes(cells: readonly string[], columns: readonly number[], frame: number): string[] {
  const boxes = columns.map((column) => frameText(cells[column] ?? '', `Frame ${frame}`));
  while (boxes.at(-1) === '') boxes.pop();
  // On paper, a strike is often marked in the second box.
  if (/^,x$/i.test(`${boxes}`)) boxes.shift();
  const blank = boxes.indexOf('');
  if (blank >= 0) reject(`Frame ${frame}, ball ${blank + 1}: this ball is missing`);
  return boxes;
}

/** Some sheets fill the box after a strike with 0 or a dash; such boxes are taken out of `frames`. */
function parseBoxes(frames: string[][], options: FrameOptions): Roll[] {
  try {
    return parseFrames(
      frames.map((boxes) => boxes.join(' ')),
      options,
    );
  } catch (error) {
    const overfull = isRulesError(error) && error.frame && !error.ball ? frames[error.frame - 1] : undefined;
    if (!overfull || overfull.length < 2 || !/^[-0]$/.test(overfull.pop() as string)) throw error;
    return parseBoxes(frames, options);
  }
}

function readByBall(frames: string[][], { variant }: Reading): Roll[] {
  // A box holds one ball, so 10 is ten pins.
  const rolls = parseBoxes(frames, { variant, ten: 'strike' });
  if (rolls.length <= frames.flat().length) return rolls;
  const i = scorecard(rolls, { variant }).frames.findIndex(
    (frame, i) => frame.rolls.length > (frames[i]?.length ?? 0),
  );
  reject(`Frame ${i + 1}: ${quote(`${frames[i]}`)} has two balls in one column`);
}

function readByFrame(frames: string[][], reading: Reading, stated: number | undefined): Roll[] {
  const read = (ten: Reading['ten']): Roll[] =>
    parseBoxes(
      frames.map((boxes) => [...boxes]),
      { variant: reading.variant, ten },
    );
  return settleTens(`${frames}`, read, reading, stated);
}

export function readFrames(
  cells: readonly string[],
  columns: FrameColumns,
  reading: Reading,
  stated?: number,
): Slot {
  const frames = columns.frames.map((each, i) => filledBoxes(cells, each, i + 1));
  const [first = '', second] = frames.flat();
  if (!first) return MISSED;
  if (!second && /^[a-z]{3}/i.test(first) && !/^x/i.test(first))
    return readScore(first, reading) ?? reject(`${quote(first)} is not a frame`);
  const byBall = (columns.frames[0] as number[]).length > 1;
  const read = (): Slot & { over: boolean } =>
    fromBalls(byBall ? readByBall(frames, reading) : readByFrame(frames, reading, stated), reading);
  const tenth = frames[9] as string[];
  let game = read();
  for (const fillBall of columns.untitled.map((column) => cells[column] ?? '')) {
    if (game.over || !tenth.length || !(ONE_BALL.test(fillBall) || /^[X\d][-X/\d]$/i.test(fillBall))) break;
    tenth.push(fillBall);
    game = read();
  }
  return game;
}
