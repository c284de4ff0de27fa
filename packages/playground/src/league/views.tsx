// The views of a league that is open.
import type { SeasonProblem } from '@games/bowling/league';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { count } from '../ui/words';
import { DeskContext } from './cell';
import { Choice } from './choice';
import { Files, KeptFile, type Ways } from './files/files';
import { type Edit, isHeldBack, resultsOf } from './league';
import { labelOf } from './nights';
import { ChangedResults, Migrated, type Moment } from './notices';
import { Scores } from './scores/scores';
import { Rules } from './setup/rules';
import { Teams } from './setup/teams';
import { Awards } from './sheets/awards';
import { BlankSheets, Recap } from './sheets/recap';
import { LeagueTables } from './sheets/standings';

const VIEWS = ['Scores', 'Standings', 'Recap', 'Blank sheets', 'Awards', 'Teams', 'Rules', 'Files'] as const;

type View = (typeof VIEWS)[number];

function viewOf({ path }: SeasonProblem): View {
  return path[0] === 'rules' ? 'Rules' : path[0] === 'nights' ? 'Scores' : 'Teams';
}

/** The moment whose results are shown. In the grid a key is painted first, and the results follow it. */
function useWorked(now: Moment, isTyping: boolean): Moment {
  const [last, setLast] = useState(now);
  useEffect(() => {
    const timer = setTimeout(() => setLast(now));
    return () => clearTimeout(timer);
  }, [now.league]);
  return isTyping && last.league.nights.length === now.league.nights.length ? last : now;
}

interface Props extends Moment, Ways {
  edit: Edit;
  undo(steps: number): void;
}

export function Views({ league, depth, edit, undo, ...ways }: Props): VNode {
  const { nights, file } = league;
  const [view, setView] = useState<View>(
    nights.length || file ? 'Standings' : league.teams.length ? 'Scores' : 'Teams',
  );
  // A choice holds only until a night is added or removed.
  const [chosen, choose] = useState({ index: 0, of: -1 });
  const index = chosen.of === nights.length ? chosen.index : nights.length - 1;
  const showNight = (at: number, of = nights.length): void => choose({ index: at, of });
  const picker = nights.length ? (
    <Choice
      label="Night"
      value={index}
      options={nights.map((_, i) => [i, labelOf(nights, i)])}
      onChange={showNight}
    />
  ) : null;

  const worked = useWorked({ league, depth }, view === 'Scores');
  const results = resultsOf(worked.league);
  const hasTables = !isHeldBack(results);
  const nightOf = ({ path }: SeasonProblem): number =>
    typeof path[1] === 'number' && path[0] === 'nights' ? path[1] : index;
  // Those in sight speak for themselves.
  const unseen = results.problems.filter((each) => viewOf(each) !== view || nightOf(each) !== index);
  const [problem] = unseen;

  const pages: Record<View, VNode | false> = {
    Scores: <Scores index={index} picker={picker} showNight={showNight} />,
    Standings: hasTables && (file && !nights.length ? <KeptFile file={file} {...ways} /> : <LeagueTables />),
    Recap: hasTables && <Recap index={index} picker={picker} />,
    'Blank sheets': hasTables && <BlankSheets />,
    Awards: hasTables && <Awards />,
    Teams: <Teams />,
    Rules: <Rules />,
    Files: <Files {...ways} />,
  };

  return (
    <DeskContext.Provider value={{ league, results, edit }}>
      <Migrated onReview={ways.onReview} />
      <nav class="views unprinted" aria-label="League" data-behind={worked.league !== league || undefined}>
        {VIEWS.map((each) => (
          <Button class="" aria-current={each === view || undefined} onClick={() => setView(each)}>
            {each}
          </Button>
        ))}
      </nav>
      {problem && (
        <div class="notice row unprinted" role="status">
          {count(unseen.length, 'problem')} to mend.{' '}
          {hasTables ? 'A match with one stays open.' : 'There are no results until then.'}
          <Button
            onClick={() => {
              setView(viewOf(problem));
              showNight(nightOf(problem));
              queueMicrotask(() => document.querySelector<HTMLElement>('[aria-invalid]')?.focus());
            }}
          >
            Show me
          </Button>
        </div>
      )}
      {pages[view]}
      <ChangedResults {...worked} undo={(steps) => undo(steps + depth - worked.depth)} />
    </DeskContext.Provider>
  );
}
