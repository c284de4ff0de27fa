import './league.css';
import './print.css';
import { castDraft, type Draft } from 'immer';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, UndoButton } from '../ui/button';
import { type Incoming, Opener } from './files/opener';
import { Review } from './files/review';
import { Guide } from './guide';
import { type Kept, type Trouble, useKept } from './kept/store';
import { type Edit, type League, NEW_LEAGUE } from './league';
import { SAMPLE_NAME, sample } from './sample';
import { Views } from './views';

const NOTICES: Record<Trouble, string> = {
  damaged:
    'A league that was stored here is damaged, and has been left as it was. Open a file restores a backup.',
  newer: 'A league that was stored here comes from a newer release, and has been left as it was.',
  blocked:
    'This browser will not store your league. Download a backup under Files before you close the page.',
  overtaken: 'Another tab changed the league first, so your last change was not made.',
};

function useUndoKeys({ undo, redo }: Kept): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // Text that is being typed has the browser's own Undo.
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      if ((event.target as Element).closest('dialog, [data-typed]')) return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo, redo]);
}

function Desk({ kept }: { kept: Kept }): VNode {
  const { league, replaced, trouble, change } = kept;
  const [incoming, setIncoming] = useState<Incoming>();
  const [starts, setStarts] = useState(0);
  const edit: Edit = (recipe) => change((shelf) => recipe(shelf.league as Draft<League>));

  // A file is not added to the sample, whose rules are nobody's.
  const own = league && league.name !== SAMPLE_NAME ? league : undefined;
  const isWorthKeeping =
    league && (league.file || league.teams.length || league.bowlers.length || league.nights.length);
  useUndoKeys(kept);

  function start(next: League): void {
    change((shelf) =>
      Object.assign(
        shelf,
        castDraft({ league: next, replaced: isWorthKeeping ? league : next === replaced ? null : replaced }),
      ),
    );
    setStarts(starts + 1);
    // The button that was pressed is gone.
    queueMicrotask(() => document.querySelector<HTMLElement>('.views [aria-current]')?.focus());
  }

  return (
    <div class="stack league" aria-busy={kept.isSaving}>
      {trouble && (
        <p class="notice unprinted" role="alert">
          {NOTICES[trouble]}
        </p>
      )}
      <div class="row tools unprinted">
        {league ? (
          <h2>{league.name}</h2>
        ) : (
          <>
            <Button class="button primary" onClick={() => start(NEW_LEAGUE)}>
              Start a league
            </Button>
            <Button onClick={() => start(sample())}>Try a sample league</Button>
            {replaced && <Button onClick={() => start(replaced)}>Go back to {replaced.name}</Button>}
          </>
        )}
        <Opener onOpen={setIncoming} onRestore={start} />
        <UndoButton undo={kept.undo} />
        {kept.redo && <Button onClick={kept.redo}>Redo</Button>}
      </div>
      {league && (
        <Views
          key={starts}
          league={league}
          depth={kept.depth}
          undo={(steps) => kept.undo?.(steps)}
          edit={edit}
          replaced={replaced}
          onStart={start}
          onReview={(file) => setIncoming({ file })}
        />
      )}
      {incoming && (
        <Review
          key={incoming.file}
          file={incoming.file}
          onEncoding={incoming.onEncoding}
          league={own ?? (incoming.file === league?.file ? league : undefined)}
          edit={edit}
          onStart={start}
          onClose={() => setIncoming(undefined)}
        />
      )}
      <Guide isOpen={!league} />
    </div>
  );
}

export function LeaguePage(): VNode | null {
  const kept = useKept();
  return kept ? <Desk kept={kept} /> : null;
}
