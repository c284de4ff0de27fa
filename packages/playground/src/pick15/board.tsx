import './board.css';
import { formatMove, type Move, type Status } from '@games/pick15';
import type { Analysis } from '@games/pick15/bots';
import type { VNode } from 'preact';
import { Button } from '../ui/button';
import { capitalize } from '../ui/words';
import { placeOf } from './words';

interface Props {
  status: Status;
  /** At most one move for each cell. */
  moves: Move[];
  hints: Analysis[] | undefined;
  onMove(move: Move): void;
}

function describe({ outcome, plies }: Analysis): string {
  return outcome === 'draw' ? outcome : `${outcome} in ${plies}`;
}

export function Board({ status, moves, hints, onMove }: Props): VNode {
  const { board, lines, winner } = status;
  return (
    <fieldset class="board" aria-label="Board">
      {board.map(({ number, owner }, cell) => {
        const move = moves.find((each) => each.cell === cell);
        const hint = hints?.find((each) => move && formatMove(each.move) === formatMove(move));
        const lit = lines.some(({ cells }) => cells.includes(cell));
        const faded = winner && owner !== winner && !lit;
        return (
          <Button
            key={cell}
            class="piece"
            data-player={owner}
            data-result={lit ? 'lit' : faded ? 'faded' : undefined}
            data-writes={number ? undefined : move?.number}
            off={!move}
            onClick={() => move && onMove(move)}
          >
            <span class="spoken">{`${capitalize(placeOf(cell))}: `}</span>
            {number ?? <span class="spoken">empty</span>}{' '}
            <small data-outcome={hint?.outcome}>{owner ?? (hint && describe(hint))}</small>
          </Button>
        );
      })}
    </fieldset>
  );
}
