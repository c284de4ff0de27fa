import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, UndoButton } from '../../ui/button';
import { CloseButton, Dialog } from '../../ui/dialog';
import { Checkbox } from '../../ui/fields';
import { listOf } from '../../ui/words';
import type { Opened } from '../use-keeper';
import { scoreOf } from './save';

interface Props {
  opened: Opened;
  onDone(): void;
  onRemove(): void;
}

/** Takes the place of the lane's controls while a filed game is on the sheet. */
export function OpenedControls({ opened, onDone, onRemove }: Props): VNode {
  const { id, evening, lines, setLines, undo } = opened;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, [id]);
  return (
    <div class="opened stack">
      <h2 ref={heading} tabIndex={-1}>
        Filed game of {evening}
      </h2>
      <div class="lane-controls row">
        <Button class="button primary" onClick={onDone}>
          Done
        </Button>
        <Button onClick={onRemove}>Remove game</Button>
        <UndoButton undo={undo} />
      </div>
      <fieldset class="row">
        <legend class="aside">Counts in the season for</legend>
        {lines.map((line, seat) => (
          <Checkbox
            label={line.name}
            value={line.counts}
            onChange={(counts) => setLines(lines.with(seat, { ...line, counts }))}
          />
        ))}
      </fieldset>
    </div>
  );
}

export function RemoveDialog({ lines, setLines, onClose }: Opened & { onClose(): void }): VNode {
  const scores = lines.map((line) => `${line.name}'s ${scoreOf(line)}`);
  return (
    <Dialog title="Remove this game?" onClose={onClose}>
      <p>The season loses {listOf(scores)}. This cannot be undone.</p>
      <div class="row">
        <CloseButton>Keep it</CloseButton>
        <CloseButton onClick={() => setLines([])}>Remove it</CloseButton>
      </div>
    </Dialog>
  );
}
