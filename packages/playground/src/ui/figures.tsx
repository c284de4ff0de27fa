import './figures.css';
import type { VNode } from 'preact';

export interface Figure {
  name: string;
  value: string | number;
  note?: string;
}

/** A scoreboard: large numbers, each under its name. */
export function Figures({ figures }: { figures: Figure[] }): VNode {
  return (
    <dl class="figures">
      {figures.map(({ name, value, note }) => (
        <div key={name} data-figure={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b> {note && <small>{note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
