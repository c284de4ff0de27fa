import './arena.css';
import { EMOJI, type Player, type Round } from '@games/rpsls';
import type { VNode } from 'preact';
import { capitalize } from '../ui/words';

/** Both weapons of a round, as far as they are known. */
export function Arena({ round = {} }: { round: Partial<Round> | undefined }): VNode {
  function corner(player: Player, name: string): VNode {
    const weapon = round[player];
    return (
      <p class="corner" data-won={round.winner === player || undefined}>
        <span class="emblem" aria-hidden="true">
          {weapon ? EMOJI[weapon] : '?'}
        </span>
        <span>
          {name}
          {weapon && `: ${capitalize(weapon)}`}
        </span>
      </p>
    );
  }

  return (
    <div class="arena" data-fought={round.b}>
      {corner('a', 'You')}
      <i aria-hidden="true">vs</i>
      {corner('b', 'Robot')}
    </div>
  );
}
