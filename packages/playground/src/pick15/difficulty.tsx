import type { VNode } from 'preact';
import { capitalize, percent } from '../ui/words';
import { difficultyOf, OPPONENTS, type Opponent } from './robots';

function describe({ robot, mistakes }: Opponent): string {
  if (robot === 'off') return 'No robot';
  return mistakes ? `Mixed: ${percent(mistakes)} of its moves are random` : capitalize(robot);
}

export function Difficulty({ value, onChange }: { value: Opponent; onChange(value: Opponent): void }): VNode {
  return (
    <div>
      <label class="field stacked">
        <span>Difficulty</span>
        <input
          type="range"
          max={OPPONENTS.length - 1}
          value={difficultyOf(value)}
          aria-valuetext={describe(value)}
          onInput={({ currentTarget }) => onChange(OPPONENTS[currentTarget.valueAsNumber] as Opponent)}
        />
      </label>
      <p class="aside" aria-hidden="true">
        {describe(value)}
      </p>
    </div>
  );
}
