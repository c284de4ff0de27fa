import { type Frame, type Roll, type Status, scorecard, type Variant } from '@games/bowling';

export type Bowler = Status['players'][number];

/** One bowler's balls so far. */
export interface Line {
  rolls: Roll[];
  variant: Variant;
}

/** How the sheet would record `roll` as the next ball. */
export function preview({ rolls, variant }: Line, roll: Roll): { roll: Roll; mark: string } {
  const { frames } = scorecard([...rolls, roll], { variant });
  const frame = frames.findLast(({ marks }) => marks.length) as Frame;
  return { roll: frame.rolls.at(-1) as Roll, mark: frame.marks.at(-1) as string };
}

const MARK_NAMES: Record<string, string> = { X: 'strike', '/': 'spare', '-': 'miss', F: 'foul' };

export function nameOf(mark: string): string | undefined {
  return MARK_NAMES[mark];
}

/** A frame's marks in words, since a screen reader makes nothing of X and /. */
export function speak({ marks, splits }: Frame): string {
  return marks.map((mark, ball) => `${nameOf(mark) ?? mark}${splits[ball] ? ' split' : ''}`).join(', ');
}
