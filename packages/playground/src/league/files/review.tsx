// A file is shown before it is taken.
import { type FileOptions, scoresTable, teamsTable } from '@games/bowling-files';
import { type Draft, produce } from 'immer';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { CloseButton, Dialog } from '../../ui/dialog';
import { FigureTable } from '../../ui/figure-table';
import { count } from '../../ui/words';
import { Choice } from '../choice';
import { isDoubtful } from '../dates';
import { type Edit, isHeldBack, type League, NEW_LEAGUE, type OpenedFile, resultsOf } from '../league';
import { Lines } from '../notices';
import { changesSince, finishedPoints } from '../points';
import { type Answers, arrivalsOf } from './arrivals';
import { Choices } from './choices';
import { Doubts, WHERE_TO_MEND } from './doubts';
import { Fates } from './fates';
import { isOtherGame, leagueFrom, takeNights } from './merge';
import { readFile, remember, rememberedLayout } from './reading';

const ENCODINGS = [
  'utf-8',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'shift_jis',
  'euc-kr',
  'gbk',
  'big5',
];
const ROWS_SHOWN = 30;

interface Props {
  file: OpenedFile;
  /** The one to add to, if there is one. */
  league: League | undefined;
  edit: Edit;
  onStart(league: League): void;
  /** Opens the file's bytes again. */
  onEncoding: ((encoding: string) => void) | undefined;
  onClose(): void;
}

export function NoTeams(): VNode {
  return (
    <p class="caveats unprinted">
      This file has no matches between teams. It is good for each bowler's average, highs and chart, but gives
      no standings. For those, give it columns called Week, Team and Opponent and open it again, or list the
      teams under Teams and type each week under Scores.
    </p>
  );
}

export function Review({ file: given, league, edit, onStart, onEncoding, onClose }: Props): VNode {
  const isKept = given === league?.file;
  const lender = league ?? NEW_LEAGUE;
  const [choices, setChoices] = useState<FileOptions>(() =>
    isKept ? given.choices : { layout: rememberedLayout(given, lender) },
  );
  const [answers, setAnswers] = useState<Answers>({});
  const file = useMemo(() => ({ ...given, choices }), [given, choices]);
  const reading = useMemo(() => readFile(file, lender), [file, lender]);
  const { report, season, bowlers, refusal, isSuggested } = reading;

  // A league whose own dates rest on its order of day and month keeps that order.
  const ownDoubt = lender.nights.map(({ date }) => date).find(isDoubtful);
  const dates = (ownDoubt && lender.dates) || (choices.dates ?? report?.layout.dates ?? lender.dates);
  const doubtfulDate = season && !dates && (report?.doubtfulDate ?? ownDoubt);
  const fits = league && !isOtherGame(reading, league);
  const base = useMemo(
    () => ({ ...(fits ? lender : { ...NEW_LEAGUE, rules: { variant: report?.variant } }), dates }),
    [lender, reading, dates],
  );
  const arrivals = useMemo(() => (season ? arrivalsOf(season, base, answers) : []), [season, base, answers]);
  const after = useMemo(
    () => season && produce(base, (draft) => takeNights(draft, season, arrivals)),
    [arrivals],
  );
  const results = after && !isHeldBack(resultsOf(after)) ? resultsOf(after) : undefined;
  const changes = after && results ? changesSince(finishedPoints(lender), after) : [];
  const table = results ? teamsTable(results.teams) : bowlers && scoresTable(bowlers);
  const encoding = file.sheets.map((sheet) => ('text' in sheet ? sheet.encoding : undefined)).find(Boolean);
  const canAdd = fits && (season || (isKept && report && !league.nights.length));
  // A suggestion that is taken is not made again.
  const settled = isSuggested && report ? { ...file, choices: { layout: report.layout } } : file;

  function choose(to: FileOptions): void {
    setChoices(to);
    setAnswers({});
  }

  function keepChoices(draft: Draft<League>): void {
    const { dates: _, ...corrections } = settled.choices;
    if (report && Object.values(corrections).some(Boolean)) remember(draft, report.layout);
    if (dates) draft.dates = dates;
  }

  function add(): void {
    edit((draft) => {
      keepChoices(draft);
      if (season) takeNights(draft, season, arrivals);
      if (isKept) Object.assign(draft, { file: settled, isConverted: undefined });
    });
  }

  function start(): void {
    const { rules, layouts } = lender;
    const empty = { ...NEW_LEAGUE, name: file.name.replace(/\.\w+$/, ''), rules, layouts, dates };
    onStart(produce(leagueFrom(settled, empty), keepChoices));
  }

  return (
    <Dialog class="wide" title={file.name} onSubmit={() => false} onClose={onClose}>
      {refusal && (
        <p class="error" role="alert">
          {refusal.message}. {refusal.option && WHERE_TO_MEND[refusal.option]}
        </p>
      )}
      {isSuggested && (
        <p class="caveats">
          No title says which columns are games. A suggestion is chosen below: check it before you take it.
        </p>
      )}
      {league && !fits && <p class="caveats">Its games are {report?.variant}, and this league's are not.</p>}
      {bowlers && <NoTeams />}
      {season && (
        <p>
          It has {count(season.nights.length, 'night')}.{' '}
          {table && `With the choices below, the standings are:`}
        </p>
      )}
      {table && <FigureTable label="Preview" table={table.slice(0, ROWS_SHOWN + 1)} />}
      {changes.length > 0 && (
        <div class="caveats">
          <b>Taking it changes the points of other finished matches.</b>
          <Lines lines={changes} />
        </div>
      )}
      {report && <Doubts {...report} sheets={file.sheets} />}
      {base.nights.length > 0 && !doubtfulDate && (
        <Fates
          arrivals={arrivals}
          league={lender}
          onAnswer={(answer) => setAnswers({ ...answers, ...answer })}
        />
      )}
      <Choices choices={choices} reading={reading} onChange={choose} />
      {encoding && onEncoding && (
        <div class="fields">
          <Choice
            label="Encoding, if names look wrong"
            value={encoding}
            options={[...new Set([encoding, ...ENCODINGS])].map((each) => [each, each])}
            onChange={onEncoding}
          />
        </div>
      )}
      <div class="row actions">
        {doubtfulDate && (
          <>
            <p>Does {doubtfulDate} have the day or the month first?</p>
            <Button onClick={() => choose({ ...choices, dates: 'day-first' })}>Day first</Button>
            <Button onClick={() => choose({ ...choices, dates: 'month-first' })}>Month first</Button>
          </>
        )}
        {canAdd && !doubtfulDate && (
          <CloseButton class="button primary" onClick={add}>
            Take into this league
          </CloseButton>
        )}
        {report && !doubtfulDate && (
          <CloseButton class={canAdd ? 'button' : 'button primary'} onClick={start}>
            {season ? 'Start a new league' : "Show the bowlers' figures"}
          </CloseButton>
        )}
        <CloseButton>Cancel</CloseButton>
      </div>
    </Dialog>
  );
}
