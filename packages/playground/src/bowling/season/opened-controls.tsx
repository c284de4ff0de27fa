import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, UndoButton } from '../../ui/button';
import { CloseButton, Dialog } from '../../ui/dialog';
import { Checkbox } from '../../ui/fields';
import { listOf } from '../../ui/words';
import type { Opened } from '../use-keeper';
import { scoreOf } from './save';

/** Takes the place of the lane's controls while a filed game is on the sheet. */
export function OpenedControls({
  evening,
  lines,
  setLines,
  undo,
  onDone,
}: Opened & { onDone(): void }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <div class="opened stack">
      <div class="row">
        <h2 ref={heading} tabIndex={-1}>
          Filed game of {evening}
        </h2>
        <Button class="button primary" onClick={onDone}>
          Done
        </Button>
        <Button onClick={() => setAsking(true)}>Remove game</Button>
        <UndoButton undo={undo} />
      </div>
      <fieldset class="row">
        <legend>Counts in the season for</legend>
        {lines.map((line, seat) => (
          <Checkbox
            label={line.name}
            value={line.counts}
            onChange={(counts) => setLines(lines.with(seat, { ...line, counts }))}
          />
        ))}
      </fieldset>
      {isAsking && (
        <Dialog title="Remove this game?" onClose={() => setAsking(false)}>
          <p>
            The season loses {listOf(lines.map((line) => `${line.name}'s ${scoreOf(line)}`))}. This cannot be
            undone.
          </p>
          <div class="row">
            <CloseButton>Keep it</CloseButton>
            <CloseButton onClick={() => setLines([])}>Remove it</CloseButton>
          </div>
        </Dialog>
      )}
    </div>
  );
}
