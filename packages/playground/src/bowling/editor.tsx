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
  /** Whether a bowler is edited for the game after the one on the sheet. */
  isNext: boolean;
  onChange(game: Game): void;
  onClose(): void;
}

/** The dialog for a spot on the sheet. It stays with its bowler while another tab changes the seats. */
export function Editor({ game: latest, spot, isNext, onChange, onClose }: Props): VNode {
  // A dialog that has made its change only has to close, and must not take that change for another tab's.
  const [edited, setEdited] = useState<Game>();
  const game = edited ?? latest;
  const names = seats(game).map(({ name }) => name);
  const [namesAtFirst] = useState(names);
  const player = seatAfter(spot.player, namesAtFirst, names);
  if (player === undefined) {
    return (
      <Dialog title="The sheet has changed" onClose={onClose}>
        <p>Another tab has renamed or removed {namesAtFirst[spot.player]}.</p>
        <CloseButton>Close</CloseButton>
      </Dialog>
    );
  }

  function change(changed: Game): void {
    setEdited(game);
    onChange(changed);
  }

  const dialog = { game, player, onChange: change, onClose };
  return spot.frame ? (
    <FrameDialog frame={spot.frame} {...dialog} />
  ) : (
    <BowlerDialog isNext={isNext} {...dialog} />
  );
}
