// The ways out of a league, and to another.
import { seasonTable, toCsv } from '@games/bowling-files';
import { refusalOf } from '@games/core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import { useDesk } from '../cell';
import { backupOf } from '../kept/backup';
import { type League, NEW_LEAGUE, type OpenedFile, seasonOf } from '../league';
import { BowlerTables } from '../sheets/standings';
import { readFile } from './reading';
import { NoTeams } from './review';

export interface Ways {
  replaced: League | null;
  onStart(league: League): void;
  onReview(file: OpenedFile): void;
}

export function KeptFile({ file, onReview }: Ways & { file: OpenedFile }): VNode {
  const { league } = useDesk();
  const { bowlers, report, refusal, isSuggested } = useMemo(() => readFile(file, league), [league]);
  const caveats = [
    !!report?.errors.length && 'Some of the file could not be read, and is left out. Files has the details.',
    isSuggested && 'No title says which columns are games. Check them under Files.',
  ].filter((each) => typeof each === 'string');
  return bowlers ? (
    <>
      <NoTeams />
      <BowlerTables bowlers={bowlers} caveats={caveats} />
    </>
  ) : (
    <div class="notice row">
      {refusal ? `${file.name}: ${refusal.message}.` : `The nights of ${file.name} are not in the league.`}
      <Button onClick={() => onReview(file)}>See the file</Button>
    </div>
  );
}

export function Files({ replaced, onStart, onReview }: Ways): VNode {
  const { league, results } = useDesk();
  const { name, file, nights } = league;
  const refusal = useMemo(() => refusalOf(() => seasonTable(seasonOf(league))), [league]);
  const hindrance = results.problems.length
    ? 'Mend the problems first. A backup can be made at any time.'
    : refusal
      ? `${refusal.message}. A backup holds everything.`
      : !nights.length && 'There is no week to write yet.';
  return (
    <div class="teams">
      <section class="card stack">
        <h2>Backup</h2>
        <p>
          The league is kept in this browser only. A backup has all of it, rules too. Open a file restores it
          in any browser.
        </p>
        <Button onClick={() => download(backupOf(league), `${name} backup.json`)}>Download a backup</Button>
      </section>
      <section class="card stack">
        <h2>For a spreadsheet</h2>
        <p>
          Every score, in a sheet that opens again here and in <code>games league</code>. The rules are in a
          file of their own.
        </p>
        {hindrance && <p class="aside">{hindrance}</p>}
        <Button
          off={!!hindrance}
          onClick={() => download(toCsv(seasonTable(seasonOf(league))), `${name}.csv`)}
        >
          Download the season
        </Button>
        <Button onClick={() => download(JSON.stringify(seasonOf(league).rules, null, 2), 'rules.json')}>
          Download the rules
        </Button>
      </section>
      <section class="card stack">
        <h2>Another league</h2>
        <p>It takes the place of this one, which you can come back to until you start yet another.</p>
        <Button onClick={() => onStart(NEW_LEAGUE)}>Start a league</Button>
        {replaced && <Button onClick={() => onStart(replaced)}>Go back to {replaced.name}</Button>}
      </section>
      {file && (
        <section class="card stack">
          <h2>{file.name}</h2>
          <p>This file is kept with the league.</p>
          <Button onClick={() => onReview(file)}>See how it is read</Button>
        </section>
      )}
    </div>
  );
}
