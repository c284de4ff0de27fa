import { VARIANTS } from '@games/bowling';
import type { VNode } from 'preact';
import { Select } from '../ui/fields';
import { FIGURES } from './rules';
import { type Opened, TENS } from './save';

interface Props {
  opened: Opened;
  hasTeams: boolean;
  error: string | undefined;
  onChange(changes: Partial<Opened>): void;
}

export function Settings({ opened: { figures, variant, ten }, hasTeams, error, onChange }: Props): VNode {
  const isHalfSet = !figures.basis.trim() !== !figures.percent.trim();
  return (
    <details class="card settings">
      <summary>Handicap and points</summary>
      <div class="fields">
        {FIGURES.filter((figure) => hasTeams || figures[figure.name] || !('needsTeams' in figure)).map(
          ({ name, label, blank }) => (
            <label key={name} class="field stacked">
              <span>{label}</span>
              <input
                type="text"
                inputMode="decimal"
                placeholder={blank}
                value={figures[name]}
                onInput={({ currentTarget }) =>
                  onChange({ figures: { ...figures, [name]: currentTarget.value } })
                }
              />
            </label>
          ),
        )}
      </div>
      <div class="row">
        <Select
          label="Variant"
          value={variant}
          options={VARIANTS}
          onChange={(variant) => onChange({ variant })}
        />
        <Select label="10 among frames" value={ten} options={TENS} onChange={(ten) => onChange({ ten })} />
      </div>
      <p class="error" role="alert">
        {error ?? (isHalfSet && 'A handicap needs both its basis and its percent.')}
      </p>
    </details>
  );
}
