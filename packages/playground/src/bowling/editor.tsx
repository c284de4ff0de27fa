import { type Game, seats } from '@games/bowling';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CloseButton, Dialog } from '../ui/dialog';
import { BowlerDialog } from './bowler-dialog';
import { FrameDialog } from './frame-dialog';
import { seatAfter } from './names';
import type { Spot } from './sheet';

interface Props {
  game: Game;
  spot: Spot;
  onChange(game: Game): void;
  onClose(): void;
}

/** The dialog for a spot on the sheet. It stays with its bowler while another tab changes the seats. */
export function Editor({ spot, ...dialog }: Props): VNode {
  const names = seats(dialog.game).map(({ name }) => name);
  const [namesAtFirst] = useState(names);
  const player = seatAfter(spot.player, namesAtFirst, names);
  if (player === undefined) {
    return (
      <Dialog title="The sheet has changed" onClose={dialog.onClose}>
        <p>Another tab has renamed or removed {namesAtFirst[spot.player]}.</p>
        <CloseButton>Close</CloseButton>
      </Dialog>
    );
  }
  return spot.frame ? (
    <FrameDialog player={player} frame={spot.frame} {...dialog} />
  ) : (
    <BowlerDialog player={player} {...dialog} />
  );
}
