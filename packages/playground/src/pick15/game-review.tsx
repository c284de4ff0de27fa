import { formatMove, type Game, type Move, status } from '@games/pick15';
import type { ReviewedMove } from '@games/pick15/bots';
import type { VNode } from 'preact';
import { Review } from '../ui/review';
import { capitalize } from '../ui/words';
import { placeOf } from './words';

export function GameReview({ game, reviewed }: { game: Game; reviewed: ReviewedMove[] }): VNode {
  const { board, variant } = status(game);
  const tell = ({ number, cell }: Move): string =>
    variant === 'classic' ? `${number}` : `${number} in ${placeOf(cell)}`;
  const rows = reviewed.map(({ entry, move, best, outcome, bestOutcome, lost }) => {
    const isBest = formatMove(best) === formatMove(move);
    const slip = lost
      ? `A ${bestOutcome} became a ${outcome}`
      : `A ${outcome === 'win' ? 'slower' : 'quicker'} ${outcome}`;
    return {
      entry,
      when: capitalize(board[move.cell]?.owner ?? ''),
      played: tell(move),
      best: isBest ? undefined : tell(best),
      cost: isBest ? 'Nothing' : slip,
    };
  });
  return (
    <Review turn="Player" rows={rows}>
      What each move cost against perfect play. All of it is exact.
    </Review>
  );
}
