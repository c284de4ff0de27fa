// The teams, their rosters and the schedule that follows from them.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/fields';
import { ENDS_PLAY } from '../../ui/presses';
import { Cell, Field, figureOf, Problems, useDesk } from '../cell';
import { Choice } from '../choice';
import { isLane, MOST_GAMES, MOST_PLACES } from '../kept/check';
import { type Member, setAt } from '../league';
import { titleOf } from '../nights';
import { scheduleOf, teamsOf } from '../scores/weeks';
import { join, type List, leave, moveBowler, rename } from './roster';

const CARRIED = {
  teams: {
    won: 'Won',
    lost: 'Lost',
    unearned: 'Unearned',
    pinPoints: 'Won for pins',
    scratch: 'Scratch pins',
    total: 'Total pins',
  },
  bowlers: { totalPins: 'Pins so far', games: 'Games so far' },
};

function NameCell({ list, index, label }: { list: List; index: number; label: string }): VNode {
  const { edit } = useDesk();
  return (
    <Cell
      class="name"
      path={[list, index, 'name']}
      label={label}
      onEnter={(to) => to && edit((draft) => rename(draft, list, index, to))}
    />
  );
}

function Carried({ list, index }: { list: List; index: number }): VNode {
  return (
    <div class="fields carried">
      {Object.entries(CARRIED[list]).map(([figure, label]) => (
        <Field label={label} path={[list, index, 'carried', figure]} />
      ))}
    </div>
  );
}

function Bowler({ index, isCarrying }: { index: number; isCarrying: boolean }): VNode {
  const { league, edit } = useDesk();
  const { name, team } = league.bowlers[index] as Member;

  return (
    <li>
      <div class="member">
        <NameCell list="bowlers" index={index} label={`Name of ${name}`} />
        <Cell
          path={['bowlers', index, 'enteringAverage']}
          label={`${name}, entering average`}
          placeholder="Avg"
        />
        <Choice<string | undefined | null | false>
          isBare
          label={`Move ${name}`}
          value={false}
          options={[
            [false, 'Move'],
            ...teamsOf(league).map((each) => [each, each === team ? 'To the end' : `To ${each}`] as const),
            [undefined, 'To the substitutes'],
            [null, 'Off the roster'],
          ]}
          onChange={(to) =>
            to !== false &&
            edit((draft) => (to === null ? leave(draft, 'bowlers', index) : moveBowler(draft, index, to)))
          }
        />
      </div>
      <Problems path={['bowlers', index]} depth={1} />
      {isCarrying && <Carried list="bowlers" index={index} />}
    </li>
  );
}

function Roster({ team, isCarrying }: { team: string | undefined; isCarrying: boolean }): VNode {
  const { league, edit } = useDesk();
  const teams = teamsOf(league);
  const isHere = (bowler: Member): boolean =>
    !bowler.hasLeft && teams.find((name) => name === bowler.team) === team;

  function add(text: string): string | undefined {
    const [, name = text, average] = /^(.+?)[\s,;]+(\d{2,3})$/.exec(text) ?? [];
    return edit((draft) =>
      join(draft, 'bowlers', { name, team, enteringAverage: Number(average) || undefined }),
    );
  }

  return (
    <>
      <ol class="stack roster">
        {league.bowlers.map(
          (bowler, index) => isHere(bowler) && <Bowler index={index} isCarrying={isCarrying} />,
        )}
      </ol>
      <Cell
        path={['new']}
        label={team ? `Add a bowler to ${team}` : 'Add a substitute'}
        placeholder="Add a bowler, such as Ann 150"
        onEnter={add}
      />
    </>
  );
}

function Schedule(): VNode {
  const { league } = useDesk();
  const schedule = useMemo(() => scheduleOf(league), [league.teams]);
  return (
    <details class="card">
      <summary>Schedule, in the order of the lanes</summary>
      <ol class="stack">
        {schedule.map((round, i) => (
          <li>
            <b>Round {i + 1}:</b> {round.map((teams) => titleOf(teams.map((team) => ({ team })))).join('; ')}
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Teams(): VNode {
  const { league, edit } = useDesk();
  const [isCarrying, setCarrying] = useState(
    [...league.teams, ...league.bowlers].some(({ carried }) => carried),
  );
  const size = (field: 'places' | 'games', label: string, most: number): VNode => (
    <Choice
      label={label}
      value={league[field]}
      options={Array.from({ length: most }, (_, i) => [i + 1, `${i + 1}`] as const)}
      onChange={(value) => edit((draft) => Object.assign(draft, { [field]: value }))}
    />
  );
  return (
    <>
      <div class="card stack">
        <div class="fields">
          <Field label="League's name" path={['name']} read={(text) => text || league.name} />
          {size('places', 'Bowlers in a line-up', MOST_PLACES)}
          {size('games', 'Games in a match', MOST_GAMES)}
          <Field
            label="First lane"
            path={['firstLane']}
            placeholder="1"
            inputMode="numeric"
            onEnter={(text) =>
              text && !isLane(figureOf(text))
                ? "Type a lane's number."
                : edit((draft) => setAt(draft, ['firstLane'], figureOf(text)))
            }
          />
          <Field
            label="Add a team"
            path={['new']}
            placeholder="Name"
            onEnter={(name) => edit((draft) => join(draft, 'teams', { name }))}
          />
        </div>
        <Checkbox
          label="Carry figures over from a standings sheet"
          value={isCarrying}
          onChange={setCarrying}
        />
        <p class="aside">
          A team's first bowlers are its line-up for each new week. Beside each name is the entering average.
        </p>
      </div>
      <div class="teams">
        {league.teams.map(
          ({ name, hasLeft }, index) =>
            !hasLeft && (
              <section class="card stack" aria-label={`Team ${index + 1}: ${name}`}>
                <div class="side-head">
                  <h2>{name}</h2>
                  <Button
                    aria-label={`Remove ${name}`}
                    {...ENDS_PLAY}
                    onClick={() => edit((draft) => leave(draft, 'teams', index))}
                  >
                    Remove
                  </Button>
                </div>
                <NameCell list="teams" index={index} label={`Name of team ${index + 1}`} />
                <Problems path={['teams', index]} depth={1} />
                {isCarrying && <Carried list="teams" index={index} />}
                {league.teams.findIndex((each) => each.name === name) === index && (
                  <Roster team={name} isCarrying={isCarrying} />
                )}
              </section>
            ),
        )}
        <section class="card stack">
          <h2>Substitutes</h2>
          <Roster team={undefined} isCarrying={isCarrying} />
        </section>
      </div>
      {league.teams.length > 1 && <Schedule />}
    </>
  );
}
