// A night's sheets: the recap once it is bowled, and blank ones before.
import type { SideResult } from '@games/bowling/league';
import { recapTable, type Table } from '@games/bowling-files';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { FigureTable } from '../../ui/figure-table';
import { useDesk } from '../cell';
import { Choice } from '../choice';
import { type League, resultsOf } from '../league';
import { labelOf, lastBegun } from '../nights';
import { lanesOf, nextRound, scheduleOf, weekOf } from '../scores/weeks';
import { caveatsOf, Handout, rulesLine } from './handout';

const SHORT: Readonly<Record<string, string>> = { Average: 'Avg', Handicap: 'Hcp', Points: 'Pts' };

/** The team's name goes above its table, and the titles are short, so that the figures fit a phone. */
function Sheet({ label, table: [head = [], ...rows] }: { label: string; table: Table }): VNode {
  const [team, ...titles] = head;
  const short = titles.map((title) => SHORT[`${title}`] ?? `${title}`.replace('Game ', 'G'));
  return (
    <div>
      <h3>{team}</h3>
      <FigureTable label={label} table={[['Bowler', ...short], ...rows]} />
    </div>
  );
}

interface Props {
  league: League;
  night: number;
  kind: string;
  tableOf(side: SideResult): Table;
}

/** A match may be on a page of its own, so each says when and under which rules it is bowled. */
function Matches({ league, night, kind, tableOf }: Props): VNode {
  const lanes = lanesOf(league, night);
  return (
    <>
      {resultsOf(league).nights[night]?.matches.map(
        (sides, i) =>
          sides.length > 0 && (
            <div class="card match">
              <p class="match-head">
                <b>{[labelOf(league.nights, night), lanes[i]].filter(Boolean).join(' · ')}</b>{' '}
                <span class="aside">{rulesLine(league)}</span>
              </p>
              {sides.map((side) => (
                <Sheet label={`${kind} of ${side.team}`} table={tableOf(side)} />
              ))}
            </div>
          ),
      )}
    </>
  );
}

export function Recap({ index, picker }: { index: number; picker: VNode | null }): VNode {
  const { league } = useDesk();
  if (!league.nights[index]) return <p>There is a recap once a week has been added under Scores.</p>;
  return (
    <>
      <Handout
        title={`${league.name}, recap of ${labelOf(league.nights, index)}`}
        caveats={caveatsOf(league, index)}
      >
        {picker}
      </Handout>
      <Matches league={league} night={index} kind="Recap" tableOf={recapTable} />
    </>
  );
}

function blankTable({ team, lineup, games, handicaps, targets }: SideResult): Table {
  const row = (start: Table[number], figures: Table[number] = games.map(() => '')): Table[number] => [
    ...start,
    ...figures,
    '',
  ];
  return [
    [team, 'Average', 'Handicap', ...games.map((_, i) => `Game ${i + 1}`), 'Series'],
    ...lineup.map(({ name, average, handicap, kinds, scores }) =>
      row(
        [name ?? 'Vacant', average, average === null ? null : handicap],
        kinds.map((kind, i) => (kind === 'vacant' ? `v${scores[i]}` : '')),
      ),
    ),
    row(['Scratch', '', '']),
    ...(targets ? [row(['Target', '', ''], targets)] : []),
    // A newcomer's handicap is not known until they have bowled.
    row(['Handicap', '', ''], lineup.some(({ average }) => average === null) ? undefined : handicaps),
    row(['Total', '', '']),
    row(['Points', '', '']),
  ];
}

/** With the schedule's next week, unless one has been added and has not begun. */
function withNextWeek(league: League): League {
  const { nights } = league;
  if (nights.slice(lastBegun(nights) + 1).some(({ makeUp, matches }) => !makeUp && matches.length))
    return league;
  const schedule = scheduleOf(league);
  const round = schedule[nextRound(schedule, league)];
  return round ? { ...league, nights: [...nights, weekOf(league, round)] } : league;
}

export function BlankSheets(): VNode {
  const desk = useDesk();
  const league = useMemo(() => withNextWeek(desk.league), [desk.league]);
  const { nights } = league;
  const coming = [...nights.keys()].slice(lastBegun(nights) + 1).filter((i) => nights[i]?.matches.length);
  const [chosen, choose] = useState<number>();
  const night = coming.find((i) => i === chosen) ?? coming[0];
  if (night === undefined) return <p>There are score sheets once the teams are listed under Teams.</p>;
  const caveats = nights.slice(0, night + 1).flatMap((_, i) => caveatsOf(league, i, coming.includes(i)));
  return (
    <div class="stack blank">
      <Handout title={`${league.name}, score sheets for ${labelOf(nights, night)}`} caveats={caveats}>
        {coming.length > 1 && (
          <Choice
            label="Night"
            value={night}
            options={coming.map((i) => [i, labelOf(nights, i)])}
            onChange={choose}
          />
        )}
      </Handout>
      <Matches league={league} night={night} kind="Score sheet" tableOf={blankTable} />
    </div>
  );
}
