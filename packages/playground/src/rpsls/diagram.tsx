import './diagram.css';
import { EMOJI, explain, WEAPONS, type Weapon, WINS } from '@games/rpsls';
import type { VNode } from 'preact';

const RING = 100;
const DISC = 25;

function placeOf(weapon: Weapon): { x: number; y: number } {
  const angle = (2 * Math.PI * WEAPONS.indexOf(weapon)) / WEAPONS.length;
  return { x: RING * Math.sin(angle), y: -RING * Math.cos(angle) };
}

function Arrow({ from, to, lit }: { from: Weapon; to: Weapon; lit: boolean }): VNode {
  const [start, end] = [placeOf(from), placeOf(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  return (
    <path
      class="arrow"
      data-lit={lit || undefined}
      transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      d={`M${DISC} 0H${Math.hypot(dx, dy) - DISC - 6}l-8 -3.5v7l8 -3.5`}
    />
  );
}

/** Who beats whom, with the wins of the `chosen` weapon picked out. */
export function Diagram({ chosen }: { chosen: Weapon | undefined }): VNode {
  return (
    <section class="diagram card stack">
      <h2>Who beats whom</h2>
      <svg
        viewBox="-130 -130 260 240"
        role="img"
        aria-label="An arrow runs from each weapon to the two it beats"
      >
        {WINS.map(({ winner, loser }) => (
          <Arrow key={winner + loser} from={winner} to={loser} lit={winner === chosen} />
        ))}
        {WEAPONS.map((weapon) => {
          const { x, y } = placeOf(weapon);
          return (
            <g key={weapon} data-lit={weapon === chosen || undefined}>
              <circle cx={x} cy={y} r={DISC} />
              <text x={x} y={y}>
                {EMOJI[weapon]}
              </text>
            </g>
          );
        })}
      </svg>
      <ul>
        {WINS.map(({ winner, loser }) => (
          <li key={winner + loser} data-lit={winner === chosen || undefined}>
            {explain(winner, loser)}
          </li>
        ))}
      </ul>
    </section>
  );
}
