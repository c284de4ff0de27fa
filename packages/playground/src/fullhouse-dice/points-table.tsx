import './points-table.css';
import { POINTS } from '@games/fullhouse-dice';
import type { VNode } from 'preact';

export function PointsTable(): VNode {
  return (
    <section class="points" aria-label="Points">
      <dl>
        {POINTS.map(({ id, name, points }) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd>{points}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
