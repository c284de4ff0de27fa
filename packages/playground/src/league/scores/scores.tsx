// The grid in which a night is typed and corrected.
import type { Night } from '@games/bowling/league';
import { castDraft } from 'immer';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/fields';
import { ENDS_PLAY } from '../../ui/presses';
import { asText, Field, useDesk } from '../cell';
import { Choice, DateOrderChoice } from '../choice';
import { isDoubtful } from '../dates';
import { isHeldBack, type League, setAt } from '../league';
import { labelOf, lastBegun, removeNight, setDate } from '../nights';
import { moveOnKey, typeMark } from './keys';
import { focusFirstGame, Match, type ShowNight } from './match';
import { NAMES } from './side';
import { byPosition, lanesOf, nextRound, type Round, scheduleOf, teamsOf, usualSide, weekOf } from './weeks';

const MARKS = { Absent: 'a', Vacant: 'v', Injured: 'i', Substitute: 's' };

function AddWeek(): VNode {
  const { league, results, edit } = useDesk();
  const schedule = useMemo(() => scheduleOf(league), [league.teams]);
  const next = useMemo(() => nextRound(schedule, league), [schedule, league.nights]);
  const [chosen = next, choose] = useState<number | 'position'>();

  if (!schedule.length) return <p>List the teams under Teams, and then add the first week here.</p>;

  function add(): void {
    const round = chosen === 'position' ? byPosition(league) : schedule[chosen];
    edit(({ nights }) => nights.push(castDraft(weekOf(league, round as Round))));
    choose(undefined);
    focusFirstGame();
  }

  const rounds = schedule.map((_, i) => [i, `Round ${i + 1}`] as const);
  return (
    <>
      <Choice<number | 'position'>
        label="Next matches"
        value={chosen}
        options={isHeldBack(results) ? rounds : [...rounds, ['position', 'Position round']]}
        onChange={choose}
      />
      <Button class="button primary" {...ENDS_PLAY} onClick={add}>
        Add a week
      </Button>
    </>
  );
}

/** From after the last night that was bowled before this one, to after the last of all. */
function otherDays({ nights }: League, index: number, last: number): [number, string][] {
  return [...Array(Math.max(index, last) + 2).keys()]
    .slice(lastBegun(nights.slice(0, index)) + 1)
    .map((to) => [to, to > index ? `After ${labelOf(nights, to - 1)}` : `Before ${labelOf(nights, to)}`]);
}

function Grid({ night, index, showNight }: { night: Night; index: number; showNight: ShowNight }): VNode {
  const { league, results } = useDesk();
  // A button takes the focus from the cell that it is to mark, so that cell is remembered.
  const [cell, setCell] = useState<HTMLInputElement>();
  const names = isHeldBack(results) ? league.bowlers : results.bowlers;
  const [last, lanes] = [lastBegun(league.nights), lanesOf(league, index)];
  const shared = { night: index, days: otherDays(league, index, last), isPast: index < last, showNight };

  function onFocus({ target }: FocusEvent): void {
    if (!(target instanceof HTMLInputElement)) return;
    target.select();
    setCell(target.matches('.game') ? target : undefined);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the cells within it
    <div class="stack" onKeyDown={moveOnKey} onFocusIn={onFocus}>
      <div class="row mark-keys">
        {Object.entries(MARKS).map(([words, mark]) => (
          <Button
            off={!cell?.isConnected}
            aria-keyshortcuts={mark}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => typeMark(cell as HTMLInputElement, mark)}
          >
            {words}
          </Button>
        ))}
        <p class="aside">
          Or type <kbd>a</kbd>, <kbd>v</kbd>, <kbd>i173</kbd> or <kbd>s</kbd> in a game. <kbd>Enter</kbd> goes
          to the next.
        </p>
      </div>
      {night.matches.map((sides, match) => (
        <Match index={match} sides={sides} lanes={lanes[match]} {...shared} />
      ))}
      <datalist id={NAMES}>
        {names
          .map(({ name }) => name)
          .sort()
          .map((name) => (
            <option value={name} />
          ))}
      </datalist>
    </div>
  );
}

function WeekDetails({ night, index }: { night: Night; index: number }): VNode {
  const { league, results, edit } = useDesk();
  const idle = teamsOf(league).find((name) => !night.matches.flat().some(({ team }) => team === name));
  return (
    <section class="card row ends" aria-label={`About ${labelOf(league.nights, index)}`}>
      <Field
        label="Week or date"
        path={['nights', index, 'date']}
        onEnter={(date) => edit(({ nights }) => setDate(nights, index, asText(date)))}
      />
      {isDoubtful(night.date) && (
        <DateOrderChoice
          date={night.date}
          value={league.dates}
          onChange={(dates) => edit((draft) => setAt(draft, ['dates'], dates))}
        />
      )}
      <Field
        label={night.makeUp ? 'Counts for the part' : 'Starts a part of the season'}
        placeholder={night.makeUp ? (results.nights[index]?.part ?? '') : 'Such as Second half'}
        path={['nights', index, 'part']}
        read={asText}
      />
      <Checkbox
        label="Roll-off"
        value={!!night.rollOff}
        onChange={(isOn) => edit((draft) => setAt(draft, ['nights', index, 'rollOff'], isOn || undefined))}
      />
      {idle && (
        <Button
          onClick={() =>
            edit(({ nights }) => nights[index]?.matches.push([castDraft(usualSide(league, idle))]))
          }
        >
          Add a match
        </Button>
      )}
      <Button {...ENDS_PLAY} onClick={() => edit(({ nights }) => removeNight(nights, index))}>
        Remove this {night.makeUp ? 'make-up' : 'week'}
      </Button>
    </section>
  );
}

export function Scores({
  index,
  picker,
  showNight,
}: {
  index: number;
  picker: VNode | null;
  showNight: ShowNight;
}): VNode {
  const night = useDesk().league.nights[index];
  return (
    <>
      <div class="row ends">
        {picker}
        <AddWeek />
      </div>
      {night && (
        <div key={index} class="stack">
          <Grid night={night} index={index} showNight={showNight} />
          <WeekDetails night={night} index={index} />
        </div>
      )}
    </>
  );
}
