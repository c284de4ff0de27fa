import type { DateOrder } from '@games/bowling-files';
import type { VNode } from 'preact';
import { chooseInOpenList } from '../ui/presses';

interface Props<Value> {
  label: string;
  /** Keeps the label for screen readers only. */
  isBare?: boolean;
  value: Value;
  options: readonly (readonly [value: Value, words: string])[];
  onChange(value: Value): void;
}

/** A list whose values are not the words that it shows. */
export function Choice<Value>({ label, isBare, value, options, onChange }: Props<Value>): VNode {
  const selected = options.findIndex(([each]) => each === value);
  const select = (
    <select
      aria-label={label}
      value={selected}
      onKeyDown={chooseInOpenList}
      onChange={({ currentTarget }) => {
        const [chosen] = options[currentTarget.selectedIndex] ?? [];
        // A list of things to do shows its title again, also where the choice changes nothing.
        currentTarget.selectedIndex = selected;
        onChange(chosen as Value);
      }}
    >
      {options.map(([, words], i) => (
        <option value={i}>{words}</option>
      ))}
    </select>
  );
  return isBare ? (
    select
  ) : (
    // biome-ignore lint/a11y/noLabelWithoutControl: the list is in it
    <label class="field stacked">
      <span>{label}</span>
      {select}
    </label>
  );
}

export function DateOrderChoice({
  date = '1/2',
  ...props
}: { date?: string } & Pick<Props<DateOrder | undefined>, 'value' | 'onChange'>): VNode {
  const options = [
    [undefined, 'As the dates show'],
    ['day-first', 'Day first'],
    ['month-first', 'Month first'],
  ] as const;
  return <Choice label={`Dates such as ${date}`} options={options} {...props} />;
}
