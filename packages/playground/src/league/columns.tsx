import type { Columns, Role } from '@games/bowling-files';
import type { VNode } from 'preact';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/fields';

const LABELS: Readonly<Partial<Record<Role, string>>> = {
  name: 'Bowler',
  date: 'Date',
  week: 'Week',
  team: 'Team',
  opponent: 'Opponent',
  lane: 'Lane',
  average: 'Average',
};

// No title is blank or has a line break.
const BY_TITLE = '\n';

interface Props {
  titles: readonly string[];
  columns: Columns;
  isNeeded: boolean;
  onChange(columns: Columns): void;
}

export function ColumnPicker({ titles, columns, isNeeded, onChange }: Props): VNode {
  const games = [columns.game ?? []].flat();
  const isSet = Object.values(columns).some((title) => title !== undefined);
  const choices = [...new Set(titles)];

  function setGame(title: string, isGame: boolean): void {
    const chosen = choices.filter((each) => (each === title ? isGame : games.includes(each)));
    onChange({ ...columns, game: chosen.length ? chosen : undefined });
  }

  return (
    <details class="card settings" open={isNeeded || isSet}>
      <summary>Which column is which</summary>
      <div class="fields">
        {Object.entries(LABELS).map(([role, label]) => (
          <label key={role} class="field stacked">
            <span>{label}</span>
            <select
              value={`${columns[role as Role] ?? BY_TITLE}`}
              onChange={({ currentTarget: { value } }) =>
                onChange({ ...columns, [role]: value === BY_TITLE ? undefined : value })
              }
            >
              <option value={BY_TITLE}>By its title</option>
              <option value="">There is none</option>
              {choices.map((title) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <fieldset class="row">
        <legend>The columns that hold games, if their titles do not say</legend>
        {choices.map((title) => (
          <Checkbox
            key={title}
            label={title}
            value={games.includes(title)}
            onChange={(isGame) => setGame(title, isGame)}
          />
        ))}
      </fieldset>
      <Button off={!isSet} onClick={() => onChange({})}>
        Go by the titles
      </Button>
    </details>
  );
}
