// The columns of a game that is written frame by frame, or ball by ball.
import { show } from '@games/core';
import { distinct, most } from '../lists';
import type { Row } from '../open/rows';
import { areRunningTotals } from '../read/totals';
import { type Field, familiesOf, holdsWords, type Sample, scoresOf } from './sample';
import { FILL_BALL, FRAME_STEM, GAME_STEMS, isLike } from './words';

const FRAMES = 10;
const ONE_BALL = /^(10|[-–\dXFG/])(\.0)?$/i;

function frameOf({ counts }: Field): number {
  return counts[0] as number;
}

function hasMarks(fields: readonly Field[]): boolean {
  return fields.some(({ cells }) => cells.some((cell) => /^(X|[-\d][-/])$/i.test(cell)));
}

export function holdRunningTotals(fields: readonly Field[], { rows }: Sample): boolean {
  const inOrder = fields.toSorted((a, b) => frameOf(a) - frameOf(b));
  const games = rows.map((row) => scoresOf(row, inOrder)).filter(({ length }) => length);
  return fields.length === FRAMES && !hasMarks(fields) && most(games, areRunningTotals);
}

function areFrames(fields: readonly Field[], sample: Sample): boolean {
  const [{ stem = '', counts = [] } = {}] = fields;
  const cells = fields.flatMap(({ cells }) => cells);
  // A stray column or two with such a title is just another column.
  if (distinct(fields.map(frameOf)).length < FRAMES - 1 || fields.every(holdsWords)) return false;
  if (counts.length === 2)
    return (
      fields.every(({ counts }) => (counts[1] as number) <= 3) &&
      !most(cells, (cell) => !ONE_BALL.test(cell) && !/^[a-z]\w?$|^1\d$/i.test(cell))
    );
  const areScores = most(cells, (cell) => Number(cell) >= 100 && Number(cell) <= sample.guess.perfectGame);
  const isNamed = FRAME_STEM.test(stem) && (stem !== '#' || !areScores);
  return (
    counts.length === 1 &&
    !isLike(stem, GAME_STEMS) &&
    (isNamed || (hasMarks(fields) && !areScores)) &&
    !holdRunningTotals(fields, sample)
  );
}

/** Up to two columns with no title, as a title that was merged over a frame's balls leaves. */
function untitledAfter(frame: readonly Field[], { fields }: Sample): Field[] {
  const from = Math.max(...frame.map(({ index }) => index)) + 1;
  const next = fields.slice(from, from + 3 - frame.length);
  const end = next.findIndex(
    ({ title, cells }) =>
      title || !cells.every((cell) => ONE_BALL.test(cell) || /^[X\d][-X/\d]$/i.test(cell)),
  );
  return end < 0 ? next : next.slice(0, end);
}

/** Gives the frames' columns their role, and tells whether there are any. */
export function findFrames(sample: Sample): boolean {
  const family = familiesOf(sample.free.filter((field) => frameOf(field) >= 1 && frameOf(field) <= FRAMES))
    .filter((fields) => areFrames(fields, sample))
    // Beside "Frame 1 Ball 1" there may be "Frame 1 Ball 1 Split".
    .sort(
      ([a], [b]) =>
        Number(b?.counts.length) - Number(a?.counts.length) ||
        Number(a?.stem.length) - Number(b?.stem.length),
    )[0];
  if (!family) return false;
  const twice = family.find((field) => family.find(({ words }) => words === field.words) !== field);
  if (twice) sample.refuse('title-twice', `The header has ${show(twice.title)} twice`);
  const frames = Array.from({ length: FRAMES }, (_, i) => {
    const balls = family
      .filter((field) => frameOf(field) === i + 1)
      .sort((a, b) => Number(a.counts[1]) - Number(b.counts[1]));
    return balls.length
      ? balls
      : sample.refuse('frame-missing', `The header lacks a column for frame ${i + 1}`);
  });
  const widened = frames.map((balls) => [...balls, ...untitledAfter(balls, sample)]);
  const isMerged = widened
    .slice(0, -1)
    .every(
      (balls) => balls.length > 1 && balls.every(({ cells }) => cells.every((cell) => ONE_BALL.test(cell))),
    );
  const [tenth = [], wideTenth = []] = [frames.at(-1), widened.at(-1)];
  // After an open tenth, what follows is no fill ball.
  const isOpen = ({ cells }: Row): unknown =>
    cells[(tenth[0] as Field).index + 1] && /^[-\d][-0]$/.test(cells[(tenth[0] as Field).index] ?? '');
  const fills = sample.titled(FILL_BALL).sort((a, b) => Number(a.counts[0]) - Number(b.counts[0]));
  const last = distinct([...(!isMerged && sample.rows.some(isOpen) ? tenth : wideTenth), ...fills]);
  for (const [i, balls] of (isMerged ? widened : frames).with(-1, last).entries())
    for (const [ball, field] of balls.entries())
      field.use = { role: 'frame', number: i + 1, ...(balls.length > 1 && { ball: ball + 1 }) };
  return true;
}
