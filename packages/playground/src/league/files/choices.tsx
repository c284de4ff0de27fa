// How a file is read, with a control for each thing that was guessed.
import {
  type Column,
  describeSkipped,
  type FileOptions,
  type Layout,
  ROLES,
  type Role,
} from '@games/bowling-files';
import { castDraft, type Draft, produce } from 'immer';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Checkbox, TextField } from '../../ui/fields';
import { Choice, DateOrderChoice } from '../choice';
import type { Reading } from './reading';

const ROLE_WORDS: Readonly<Record<Role, string>> = {
  name: 'Bowler',
  score: "A game's score",
  game: "A game's balls",
  date: 'Date',
  week: 'Week',
  team: 'Team',
  opponent: 'Opponent',
  lane: 'Lane',
  match: 'Match',
  average: 'Average that night',
  enteringAverage: 'Entering average',
  handicap: 'Handicap, only checked',
  statedHandicap: 'Handicap that counts',
  id: "Bowler's number",
  total: 'Total',
  frame: 'A frame',
  gameNumber: "A game's number",
  absent: 'Absent or not',
  part: 'Part of the season',
  rollOff: 'Roll-off or not',
  makeUp: 'Make-up or not',
  matchSize: 'Places and games',
  variant: 'Kind of bowling',
};

const ROLE_OPTIONS = [[null, 'Ignored'] as const, ...ROLES.map((role) => [role, ROLE_WORDS[role]] as const)];

interface Props {
  choices: FileOptions;
  reading: Reading;
  onChange(choices: FileOptions): void;
}

type Change = (recipe: (layout: Draft<Layout>) => void) => void;

/** For a file that has no layout yet, since no guess fitted. */
function Titles({ choices, reading, onChange }: Props): VNode {
  const roleOf = (title: string): Role | null =>
    ROLES.find((role) => [choices.columns?.[role]].flat().includes(title)) ?? null;
  const titles = [
    ...new Set([
      ...(reading.refusal?.titles ?? []),
      ...Object.values(choices.columns ?? {}).flatMap((each) => each || []),
    ]),
  ];
  function set(changed: string, to: Role | null): void {
    const named = ROLES.map(
      (role) => [role, titles.filter((title) => (title === changed ? to : roleOf(title)) === role)] as const,
    );
    onChange({ ...choices, columns: Object.fromEntries(named.filter(([, own]) => own.length)) });
  }
  return (
    <div class="fields">
      {titles.map((title) => (
        <Choice
          label={title}
          value={roleOf(title)}
          options={ROLE_OPTIONS}
          onChange={(role) => set(title, role)}
        />
      ))}
    </div>
  );
}

function Columns({ layout, change }: { layout: Layout; change: Change }): VNode {
  return (
    <>
      {layout.tables.map(({ columns }, table) => (
        <div class="fields">
          {columns.map(({ title, role }, i) => (
            <Choice
              label={title || `Column ${i + 1}`}
              value={role}
              options={ROLE_OPTIONS}
              onChange={(to) =>
                change(({ tables }) =>
                  tables[table]?.columns.splice(i, 1, { title, role: to } satisfies Column),
                )
              }
            />
          ))}
        </div>
      ))}
    </>
  );
}

function Skips({ layout, change }: { layout: Layout; change: Change }): VNode {
  const titles = [
    ...new Set(layout.tables.flatMap(({ columns }) => columns.flatMap(({ title }) => title || []))),
  ];
  const [title = titles[0], setTitle] = useState<string>();
  const [value, setValue] = useState('');
  const valuesOf = (column: string): string[] => [layout.skip[column] ?? []].flat();
  const setSkip = (column: string, values: string[]): void =>
    change(({ skip }) => Object.assign(skip, { [column]: values }));
  return (
    <>
      {Object.keys(layout.skip).flatMap((column) =>
        valuesOf(column).map((each) => (
          <Checkbox
            key={`${column} ${each}`}
            label={`Leave out rows where ${column || 'the first column'} is “${each}”`}
            value
            onChange={() =>
              setSkip(
                column,
                valuesOf(column).filter((other) => other !== each),
              )
            }
          />
        )),
      )}
      {layout.tables.flatMap(({ endsAt }, table) =>
        endsAt.map((heading, i) => (
          <Checkbox
            key={heading}
            label={`Leave out what follows “${heading}”`}
            value
            onChange={() => change(({ tables }) => tables[table]?.endsAt.splice(i, 1))}
          />
        )),
      )}
      {title && (
        <div class="fields">
          <Choice
            label="Leave out rows where"
            value={title}
            options={titles.map((each) => [each, each])}
            onChange={setTitle}
          />
          <TextField label="has the text" value={value} onChange={setValue} />
          <Button
            off={!value.trim()}
            onClick={() => {
              setSkip(title, [...valuesOf(title), value.trim()]);
              setValue('');
            }}
          >
            Leave them out
          </Button>
        </div>
      )}
    </>
  );
}

export function Choices(props: Props): VNode {
  const { choices, reading, onChange } = props;
  const layout = reading.report?.layout ?? choices.layout;
  const change: Change = (recipe) =>
    onChange({
      dates: choices.dates,
      layout: produce(layout as Layout, (draft) => void recipe(castDraft(draft))),
    });
  const { ten = layout?.ten, dates = layout?.dates } = choices;
  const skipped = describeSkipped(reading.report?.skipped ?? []);
  return (
    <>
      <h3>What each column holds</h3>
      {layout ? <Columns layout={layout} change={change} /> : <Titles {...props} />}
      <div class="fields">
        <Choice<Layout['ten']>
          label="10 among frames"
          value={ten}
          options={[
            [undefined, 'As the file shows'],
            ['strike', 'A strike'],
            ['one-miss', 'One pin and a miss'],
          ]}
          onChange={(ten) =>
            layout ? change((draft) => Object.assign(draft, { ten })) : onChange({ ...choices, ten })
          }
        />
        <DateOrderChoice value={dates} onChange={(dates) => onChange({ ...choices, dates })} />
      </div>
      {layout && (
        <>
          <h3>Rows left out</h3>
          <p class="lines">{skipped || 'None.'}</p>
          <Skips layout={layout} change={change} />
        </>
      )}
    </>
  );
}
