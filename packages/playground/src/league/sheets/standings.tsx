import type { NightResult } from '@games/bowling/league';
import {
  bowlersTable,
  type FileBowler,
  scoresTable,
  type Table,
  teamsTable,
  toCsv,
} from '@games/bowling-files';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { Chart } from '../../ui/chart';
import { download } from '../../ui/download';
import { useDesk } from '../cell';
import { Choice } from '../choice';
import { caveatsOf, Handout, TableCard, titleSoFar } from './handout';

interface Game {
  readonly night: string | null;
  readonly score: number;
}

function leagueGames(nights: readonly NightResult[], name: string): Game[] {
  return nights.flatMap(({ date, matches }) =>
    matches
      .flat()
      .flatMap(({ lineup }) => lineup.filter((place) => place.name === name))
      .flatMap(({ scores, kinds }) => scores.filter((_, i) => kinds[i] === 'bowled'))
      .map((score) => ({ night: date, score })),
  );
}

function ownGames(bowlers: readonly FileBowler[], name: string): Game[] {
  const finished = bowlers.find((bowler) => bowler.name === name)?.games.filter(({ over }) => over) ?? [];
  const games = finished.map(({ night, total }) => ({ night, score: total }));
  // Some keep their newest night on top.
  const isDated = games.every(({ night }) => /^\d{4}-/.test(`${night}`));
  return isDated ? games.sort((a, b) => `${a.night}`.localeCompare(`${b.night}`)) : games;
}

interface Props {
  title: string;
  caveats: readonly string[];
  /** By their titles. The last is the bowlers'. */
  tables: readonly (readonly [string, Table])[];
  gamesOf(name: string): Game[];
}

function Tables({ title, caveats, tables, gamesOf }: Props): VNode {
  const names =
    tables
      .at(-1)?.[1]
      .slice(1)
      .map(([name]) => `${name}`) ?? [];
  const [chosen, choose] = useState<string>();
  const name = names.find((each) => each === chosen) ?? names[0];
  const games = useMemo(() => (name ? gamesOf(name) : []), [gamesOf, name]);
  const csv = (): string =>
    toCsv(
      ...tables.map(([, table]) => table),
      ...(caveats.length ? [caveats.map((caveat) => [caveat])] : []),
    );
  return (
    <>
      <Handout title={title} caveats={caveats}>
        <Button onClick={() => download(csv(), 'standings.csv')}>Download CSV</Button>
      </Handout>
      {tables.map(([label, table]) => (
        <TableCard label={label} table={table} />
      ))}
      {name && (
        <section class="card stack unprinted">
          <h2>A bowler's season</h2>
          <div class="row">
            <Choice
              label="Chart of"
              value={name}
              options={names.map((each) => [each, each])}
              onChange={choose}
            />
          </div>
          <Chart name={name} games={games} />
        </section>
      )}
    </>
  );
}

export function LeagueTables(): VNode {
  const { league, results } = useDesk();
  const { teams, parts, bowlers, nights } = results;
  return (
    <Tables
      title={titleSoFar(league)}
      caveats={nights.flatMap((_, i) => caveatsOf(league, i))}
      tables={[
        ...parts
          .toReversed()
          .map((part) => [`Standings: ${part.name ?? 'First part'}`, teamsTable(part.teams)] as const),
        [parts.length ? 'Standings: whole season' : 'Standings', teamsTable(teams)],
        // A team's name goes last, where a long one pushes no figure off a phone.
        [
          'Bowlers',
          bowlersTable(bowlers).map(([name = null, team = null, ...figures]) => [name, ...figures, team]),
        ],
      ]}
      gamesOf={(name) => leagueGames(nights, name)}
    />
  );
}

/** For a file that has no teams. */
export function BowlerTables({
  bowlers,
  caveats,
}: {
  bowlers: readonly FileBowler[];
  caveats: readonly string[];
}): VNode {
  return (
    <Tables
      title={useDesk().league.name}
      caveats={caveats}
      tables={[['Bowlers', scoresTable(bowlers)]]}
      gamesOf={(name) => ownGames(bowlers, name)}
    />
  );
}
