import './result-dialog.css';
import type { Status } from '@games/rpsls';
import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog';

interface Props {
  status: Status;
  lastRound: string;
  onClose(): void;
}

export function ResultDialog({ status: { winner, scores }, lastRound, onClose }: Props): VNode {
  const verdict = { a: 'You win', b: 'The robot wins', none: 'A draw' }[winner ?? 'none'];
  return (
    <Dialog class="result" title={`${verdict}, ${scores.a}–${scores.b}`} onClose={onClose}>
      <p class="prize" role="img" aria-label={winner ? 'Trophy' : 'Handshake'}>
        {winner ? '🏆' : '🤝'}
      </p>
      <p>Last round: {lastRound}</p>
      <button type="submit" class="button primary">
        New match
      </button>
    </Dialog>
  );
}
