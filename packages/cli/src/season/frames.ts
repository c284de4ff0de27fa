import { isRulesError, parseFrames, type Roll, type ScoreOptions, scorecard } from '@games/bowling';
import { InputError, quote } from '../errors';
import { frameText } from './cells';

function filledBoxes(cells: string[], columns: number[], frame: number): string[] {
  const boxes = columns.map((column) => frameText(cells[column] ?? '', `Frame ${frame}`));
  while (boxes.at(-1) === '') boxes.pop();
  // On paper, a strike is often marked in the second box.
  if (/^,x$/i.test(`${boxes}`)) boxes.shift();
  const blank = boxes.indexOf('');
  if (blank >= 0) throw new InputError(`Frame ${frame}, ball ${blank + 1}: this ball is missing`);
  return boxes;
}

/** Some sheets fill the box after a strike with 0 or a dash; such boxes are taken out of `frames`. */
function parseBoxes(frames: string[][], options: ScoreOptions): Roll[] {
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

/** A game from a row's cells, given each frame's one column or its balls' columns. */
export function readFrames(cells: string[], columns: number[][], options: ScoreOptions): Roll[] {
  const frames = columns.map((each, i) => filledBoxes(cells, each, i + 1));
  const rolls = parseBoxes(frames, options);
  const byBall = (columns[0] as number[]).length > 1;
  if (byBall && rolls.length > frames.flat().length) {
    const i = scorecard(rolls, options).frames.findIndex(
      (frame, i) => frame.rolls.length > (frames[i]?.length ?? 0),
    );
    throw new InputError(`Frame ${i + 1}: ${quote(`${frames[i]}`)} has two balls in one column`);
  }
  return rolls;
}
