import { type Game, rewind, status } from '@games/fullhouse-dice';
import type { ReviewedMove } from '@games/fullhouse-dice/bots';
import type { VNode } from 'preact';
import { Review } from '../ui/review';
import { capitalize, count } from '../ui/words';
import { tell } from './words';

// Anything less would show as 0.0.
const LEAST_SHOWN = 0.05;

export function GameReview({ game, reviewed }: { game: Game; reviewed: ReviewedMove[] }): VNode {
  const rows = reviewed
    .filter(({ lost }) => lost >= LEAST_SHOWN)
    .map(({ entry, move, best, lost, exact }) => {
      const before = status(rewind(game, entry));
      return {
        entry,
        when: `${before.round}`,
        played: capitalize(tell(before, move)),
        best: capitalize(tell(before, best)),
        cost: `${exact ? '' : '≈'}${lost.toFixed(1)}`,
      };
    });
  return (
    <Review turn="Round" rows={rows}>
      {rows.length || 'None'} of your {count(reviewed.length, 'move')} lowered the final score that you could
      expect. Before the last round, the cost is an estimate.
    </Review>
  );
}
