import { type Frame, type Roll, type Status, scorecard, type Variant } from '@games/bowling';

export type Bowler = Status['players'][number];

/** One bowler's balls so far. */
export interface Line {
  rolls: Roll[];
  variant: Variant;
}

/** What the sheet would show for `roll` as the next ball. */
export function markOf({ rolls, variant }: Line, roll: Roll): string | undefined {
  const { frames } = scorecard([...rolls, roll], { variant });
  return frames.flatMap(({ marks }) => marks).at(-1);
}

const MARK_NAMES: Record<string, string> = { X: 'strike', '/': 'spare', '-': 'miss', F: 'foul' };

export function nameOf(mark: string): string | undefined {
  return MARK_NAMES[mark];
}

/** A frame's marks in words, since a screen reader makes nothing of X and /. */
export function speak({ marks, splits }: Frame): string {
  return marks.map((mark, ball) => `${nameOf(mark) ?? mark}${splits[ball] ? ' split' : ''}`).join(', ');
}
