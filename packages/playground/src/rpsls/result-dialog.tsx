import './result-dialog.css';
import type { Status } from '@games/rpsls';
import type { VNode } from 'preact';
import { CloseButton, Dialog } from '../ui/dialog';

const PRIZES = {
  a: { name: 'Trophy', emoji: '🏆' },
  b: { name: 'Robot', emoji: '🤖' },
  none: { name: 'Handshake', emoji: '🤝' },
};

export function verdictOf({ winner, scores: { a, b } }: Status): string {
  return { a: `You win, ${a}–${b}`, b: `The robot wins, ${b}–${a}`, none: `A draw, ${a}–${b}` }[
    winner ?? 'none'
  ];
}

interface Props {
  status: Status;
  lastRound: string;
  note: string;
  onNewMatch(): void;
  onClose(): void;
}

export function ResultDialog({ status, lastRound, note, onNewMatch, onClose }: Props): VNode {
  const { name, emoji } = PRIZES[status.winner ?? 'none'];
  return (
    <Dialog class="result" title={verdictOf(status)} onClose={onClose}>
      <p class="prize" role="img" aria-label={name}>
        {emoji}
      </p>
      <p>Last round: {lastRound}</p>
      {note && <p class="aside">{note}</p>}
      <div class="row">
        <CloseButton class="button primary" onClick={onNewMatch}>
          New match
        </CloseButton>
        {/* One Enter too many on Fight lands here. */}
        <CloseButton autofocus>Close</CloseButton>
      </div>
    </Dialog>
  );
}
