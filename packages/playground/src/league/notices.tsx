// What the keeper must be told of results that they did not touch.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';
import { count } from '../ui/words';
import { useDesk } from './cell';
import { isHeldBack, type League, type OpenedFile, resultsOf } from './league';
import { changesSince, finishedPoints } from './points';

export function Lines({ lines }: { lines: readonly string[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus
    <ul class="listing" tabIndex={0}>
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  );
}

export interface Moment {
  readonly league: League;
  /** How many steps this tab has made, less those that it has undone. */
  readonly depth: number;
}

/** It stays until it is answered, and adds up the changes, so a slip that is mended leaves nothing. */
export function ChangedResults({ league, depth, undo }: Moment & { undo(steps: number): void }): VNode {
  const start = useRef({ depth, points: finishedPoints(league) });
  const [kept, keep] = useState<League>();
  const lines = useMemo(() => {
    if (isHeldBack(resultsOf(league))) return [];
    const { depth: since, points } = start.current;
    const changes = depth > since && league !== kept ? changesSince(points, league) : [];
    const now = finishedPoints(league);
    start.current = changes.length
      ? { depth: since, points: new Map([...now, ...points]) }
      : { depth, points: now };
    return changes;
  }, [league, kept]);
  const steps = depth - start.current.depth;
  return (
    <div class="changed unprinted" role="status">
      {lines.length > 0 && (
        <div class="notice row">
          <div>
            <b>This has changed {count(lines.length, 'finished result')}.</b>
            <Lines lines={lines} />
          </div>
          <Button onClick={() => undo(steps)}>
            Undo {steps > 1 ? `the last ${steps} changes` : 'the change'}
          </Button>
          <Button onClick={() => keep(league)}>Keep</Button>
        </div>
      )}
    </div>
  );
}

function Card({ field, children }: { field: 'isConverted' | 'toCheck'; children: ComponentChildren }): VNode {
  const { edit } = useDesk();
  return (
    <div class="card row unprinted">
      {children}
      <Button onClick={() => edit((draft) => delete draft[field])}>Dismiss</Button>
    </div>
  );
}

export function Migrated({ onReview }: { onReview(file: OpenedFile): void }): VNode {
  const { isConverted, toCheck, file } = useDesk().league;
  return (
    <>
      {isConverted && (
        <Card field="isConverted">
          <p>
            Your file is now a league that you can type in. What this page used to assume is stated: Rules has
            the score of a vacancy and a legal line-up of 0, and the file's reading has what 10 means and
            which rows count. Check the order of the weeks, since dates are now read more carefully.
          </p>
          <Button onClick={() => onReview(file as OpenedFile)}>See how it was read</Button>
        </Card>
      )}
      {toCheck && (
        <Card field="toCheck">
          <div>
            <h3>To check in this league, which an earlier release stored</h3>
            <Lines lines={toCheck} />
          </div>
        </Card>
      )}
    </>
  );
}
