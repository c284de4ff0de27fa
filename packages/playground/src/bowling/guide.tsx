import type { Variant } from '@games/bowling';
import type { VNode } from 'preact';
import { capitalize } from '../ui/words';

const VARIANT_NOTES: Record<Variant, string> = {
  'ten-pin': 'A strike is worth ten and the next two balls, a spare ten and the next one.',
  'current-frame': 'A strike is 30 and a spare is ten plus its first ball. Nothing waits on later frames.',
  'no-tap': 'As ten-pin, but nine with the first ball is a strike.',
  'no-tap-8': 'As ten-pin, but eight or nine with the first ball is a strike.',
  candlepin: 'Three balls a frame. Clearing the rack with the third is ten, with no bonus.',
  duckpin: 'Scored as candlepin: three balls a frame, and no bonus for a third-ball ten.',
  'five-pin': 'Three balls at five pins worth 2, 3, 5, 3 and 2. A strike is 15 and the next two balls.',
};

export function Guide({ variant }: { variant: Variant }): VNode {
  return (
    <section class="card stack">
      <h2>Keeping score</h2>
      <p>
        <b>{capitalize(variant)}.</b> {VARIANT_NOTES[variant]}
      </p>
      <p>
        Tap a frame to change any of its balls. Tap a name to change it, to set a handicap, or to paste or
        copy that bowler's notation. A split is circled when its ball comes from the pin deck, or is pasted as{' '}
        <code>S8</code>.
      </p>
      <p>
        A finished game is filed in this browser when you set up the next. Open it under its evening to
        correct a ball or a name, or to remove it.
      </p>
      <p class="aside">
        On a keyboard, type the count, <kbd>X</kbd> for a strike, <kbd>/</kbd> for a spare, <kbd>-</kbd> for a
        miss, <kbd>F</kbd> for a foul and <kbd>Backspace</kbd> to undo. Where ten pins stand, a <kbd>1</kbd>{' '}
        waits a moment in case it starts 10, so type <kbd>1</kbd> <kbd>-</kbd> for one pin and a miss.
      </p>
    </section>
  );
}
