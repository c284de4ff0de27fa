import './statistics.css';
import { type Stats, stats, type Variant } from '@games/bowling';
import type { VNode } from 'preact';
import { Figures } from '../ui/figures';
import { percent } from '../ui/words';
import type { Bowler } from './line';

function Leaves({ leaves }: Pick<Stats, 'leaves'>): VNode {
  if (!leaves.length)
    return <p class="aside">No leaves. They are known for balls entered on the pin deck.</p>;
  return (
    <ul class="leaves row" aria-label="Leaves">
      {leaves.map(({ standing, count, converted }) => (
        <li key={`${standing}`}>
          Left <b>{standing.join('-')}</b>: made {converted} of {count}
        </li>
      ))}
    </ul>
  );
}

export function Statistics({ bowlers, variant }: { bowlers: Bowler[]; variant: Variant }): VNode {
  return (
    <section class="statistics card stack">
      <h2>Statistics</h2>
      {bowlers.map(({ name, rolls }, player) => {
        const figures = stats([rolls], { variant });
        return (
          <div key={player}>
            <h3>{name}</h3>
            <Figures
              figures={[
                { name: 'Strikes', value: percent(figures.strikeRate) },
                { name: 'Spares', value: percent(figures.spareRate) },
                { name: 'Open', value: percent(figures.openRate) },
                { name: 'First ball', value: figures.firstBallAverage?.toFixed(1) ?? '–' },
                { name: 'Strike run', value: figures.longestStrikeRun },
                { name: 'Splits made', value: percent(figures.splitConversion) },
              ]}
            />
            <Leaves leaves={figures.leaves} />
          </div>
        );
      })}
    </section>
  );
}
