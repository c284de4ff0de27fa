import './points-table.css';
import { POINTS } from '@games/fullhouse-dice';
import type { VNode } from 'preact';

export function PointsTable(): VNode {
  return (
    <section class="points" aria-label="Points">
      <dl>
        {POINTS.map(({ name, points }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
