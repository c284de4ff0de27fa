import './league.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { SaveNotice } from '../saves/notice';
import { Button, UndoButton } from '../ui/button';
import { ColumnPicker } from './columns';
import { Opener } from './opener';
import { Problems } from './problems';
import { read } from './reading';
import { Sheets } from './results';
import { SAMPLE } from './sample';
import { newlyOpened, type Opened, useLeagueSave } from './save';
import { Settings } from './settings';

function Guide(): VNode {
  return (
    <section class="card stack">
      <h2>What a sheet looks like</h2>
      <p>Give each bowler a row for each night. Write a for an absent game, and Vacant for an empty place.</p>
      <pre>
        <code>
          {
            'Week,Team,Opponent,Bowler,Game 1,Game 2,Game 3\n1,Owls,Pins,Ann,150,162,171\n1,Pins,Owls,Bo,141,a,180'
          }
        </code>
      </pre>
      <p>
        A date serves as well as a week, and a lane as well as an opponent. Without teams you get each
        bowler's figures.
      </p>
    </section>
  );
}

function OpenedFile({
  opened,
  onChange,
}: {
  opened: Opened;
  onChange(changes: Partial<Opened>): void;
}): VNode {
  const { results, refusal, badRules } = useMemo(() => read(opened), [opened]);
  const titles = results?.titles ?? refusal?.titles ?? [];
  return (
    <>
      <Settings opened={opened} hasTeams={!results || !!results.teams} error={badRules} onChange={onChange} />
      {(refusal ?? badRules) && (
        <p class="notice" role="alert">
          {refusal ? `${opened.name}: ${refusal.message}.` : 'Mend “Handicap and points” to see the results.'}
        </p>
      )}
      {(titles.length > 0 || Object.keys(opened.columns).length > 0) && (
        <ColumnPicker
          titles={titles}
          columns={opened.columns}
          isNeeded={refusal?.option === 'columns'}
          onChange={(columns) => onChange({ columns })}
        />
      )}
      {results && <Problems {...results} sheets={opened.sheets} />}
      {results && <Sheets name={opened.name} results={results} />}
    </>
  );
}

export function League(): VNode {
  const {
    state: { opened, replaced },
    trouble,
    update,
  } = useLeagueSave();
  // The sample is not worth keeping, and its rules are nobody's.
  const own = opened?.name === SAMPLE.name ? replaced : opened;
  return (
    <>
      <SaveNotice trouble={trouble} />
      <Opener
        onOpen={(name, sheets) =>
          update({ opened: newlyOpened(name, sheets, own), replaced: own ?? replaced })
        }
      >
        <Button onClick={() => update({ opened: SAMPLE, replaced: own ?? replaced })}>
          Try a sample league
        </Button>
        <UndoButton undo={replaced ? () => update({ opened: replaced, replaced: opened }) : undefined} />
      </Opener>
      {opened ? (
        <OpenedFile opened={opened} onChange={(changes) => update({ opened: { ...opened, ...changes } })} />
      ) : (
        <Guide />
      )}
    </>
  );
}
