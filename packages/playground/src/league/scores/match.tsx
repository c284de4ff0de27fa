// One match of the grid.
import type { Night, Side } from '@games/bowling/league';
import type { Draft } from 'immer';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/fields';
import { DeskContext, Problems, useDesk, useProblems } from '../cell';
import { Choice } from '../choice';
import { bowlApart, hasBegun, titleOf } from '../nights';
import { seatTeam, setForfeit } from './changes';
import { SideGrid } from './side';
import { teamsOf } from './weeks';

export type ShowNight = (index: number, of: number) => void;

interface Props {
  night: number;
  index: number;
  sides: readonly Side[];
  lanes: string | undefined;
  /** The places among the nights where it could have been bowled instead. */
  days: readonly (readonly [to: number, words: string])[];
  /** Whether a later night has been bowled. */
  isPast: boolean;
  showNight: ShowNight;
}

/** The button that was pressed is gone, so the focus goes to the first game that is left to type. */
export function focusFirstGame(within = '.league'): void {
  queueMicrotask(() => document.querySelector<HTMLElement>(`${within} input.game`)?.focus());
}

function MatchCard({ night, index, sides, lanes, days, isPast, showNight }: Props): VNode {
  const { league, results, edit } = useDesk();
  // Typed here, a make-up would change the averages of the nights since. A score that is rubbed out asks nothing.
  const [onTime, setOnTime] = useState<string>();
  const path = ['nights', night, 'matches', index];
  const change = (recipe: (night: Draft<Night>) => void): void =>
    edit(({ nights }) => recipe(nights[night] as Draft<Night>));
  const longest = Math.max(
    0,
    ...sides.flatMap((side) => [side, ...(side.lineup ?? [])]).map(({ scores = [] }) => scores.length),
  );
  const games = [...Array(longest || league.games).keys()];
  const teams = [...new Set([...teamsOf(league), ...sides.flatMap(({ team }) => team || [])])];
  const recaps = results.nights[night]?.matches[index];
  const [latest = 0, latestWords] = days.at(-1) ?? [];
  const isAsking =
    isPast && onTime !== titleOf(sides) && !hasBegun(sides) && sides.some(({ forfeit }) => !forfeit);

  function moveTo(to: number): void {
    edit(({ nights }) => showNight(bowlApart(nights, night, index, to), nights.length));
    focusFirstGame();
  }

  return (
    <section id={`match-${index}`} class="card match" aria-label={`Match ${index + 1}: ${titleOf(sides)}`}>
      <div class="side-head match-head">
        <b>{lanes}</b>
        <Choice<number | null>
          isBare
          label={`Bowl ${titleOf(sides)} on another day`}
          value={null}
          options={[[null, 'Another day'], ...days]}
          onChange={(to) => to !== null && moveTo(to)}
        />
      </div>
      {[sides[0], sides[1]].map((side, seat) => (
        <div
          class={side?.forfeit ? 'stack forfeit' : 'stack'}
          onInput={({ target }) => (target as Element).matches('.game') && setOnTime(titleOf(sides))}
        >
          <div class="side-head">
            <h3>{side ? side.team || 'Which team?' : 'Bye'}</h3>
            <Choice<string | undefined | null>
              isBare
              label={`Swap ${side ? side.team || 'the unknown team' : 'the bye'} for`}
              value={null}
              options={[[null, 'Swap'], ...teams.map((team) => [team, team] as const), [undefined, 'Nobody']]}
              onChange={(team) =>
                team !== null && change((draft) => seatTeam(league, draft, [index, seat], team))
              }
            />
            {side && (
              <Checkbox
                label="Forfeit"
                value={!!side.forfeit}
                onChange={(forfeit) =>
                  change(({ matches }) => setForfeit(league, matches[index]?.[seat] as Draft<Side>, forfeit))
                }
              />
            )}
          </div>
          {side?.team === '' && (
            <p class="error">The file did not say who this is. Swap a team in, or nobody for a bye.</p>
          )}
          {(side?.team || side?.lineup) && !isAsking && (
            <SideGrid
              side={side}
              path={[...path, seat]}
              games={games}
              recap={recaps?.find(({ team }) => team === side.team)}
            />
          )}
        </div>
      ))}
      {isAsking && (
        <div class="row match-head">
          <p>When was this match bowled?</p>
          <Button class="button primary" onClick={() => moveTo(latest)}>
            {latestWords}, as a make-up
          </Button>
          <Button
            onClick={() => {
              setOnTime(titleOf(sides));
              focusFirstGame(`#match-${index}`);
            }}
          >
            On this night
          </Button>
        </div>
      )}
      <Problems path={path} depth={0} />
    </section>
  );
}

/** A night has hundreds of cells, so a match is drawn again only when something that it shows has changed. */
export function Match(props: Props): VNode {
  const desk = useDesk();
  const { sides, ...rest } = props;
  const problems = useProblems(['nights', rest.night, 'matches', rest.index]);
  // The results are new objects after every key, so they are compared as text.
  const shown = JSON.stringify([desk.results.nights[rest.night]?.matches[rest.index], problems, rest]);
  const setup = Object.values({ ...desk.league, nights: undefined });
  return useMemo(
    () => (
      <DeskContext.Provider value={desk}>
        <MatchCard {...props} />
      </DeskContext.Provider>
    ),
    [sides, shown, ...setup],
  );
}
