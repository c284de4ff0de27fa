import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isInFront } from '../ui/presses';

/** How long a 1 that is a ball by itself waits to become 10. */
const WAIT_MS = 1000;

interface Typing {
  root: RefObject<Element | null>;
  /** Every count that a ball can have in this variant. */
  counts: string[];
  /** Those that the next ball can have. */
  legal: string[];
  onBall(text: string): void;
  onUndo: (() => void) | undefined;
}

function isMeantFor(root: Element | null, { target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (
    isInFront(root) && !ctrlKey && !metaKey && !altKey && !(target as Element).matches('input[type="text"]')
  );
}

/** Takes balls from the keyboard, wherever the focus is. Returns a digit that waits for a second one. */
export function useTyping({ root, counts, legal, onBall, onUndo }: Typing): string {
  const [waiting, setWaiting] = useState('');
  // Five-pin has no ball of 1, so there it can only start a longer count.
  const isBall = counts.includes(waiting);
  const continues = (key: string): boolean =>
    key === 'Backspace' || (isBall ? counts.includes(waiting + key) : /^\d$/.test(key));

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat } = event;
    if (!isMeantFor(root.current, event) || !/^([\dxf/-]|backspace)$/i.test(key)) return;
    event.preventDefault();
    // A held key is one press.
    if (repeat) return;
    const typed = waiting + key;
    const mayGoOn = (legal.includes(typed) ? legal : counts).some(
      (count) => count !== typed && count.startsWith(typed),
    );
    setWaiting(mayGoOn ? typed : '');
    if (typed === 'Backspace') onUndo?.();
    else if (key !== 'Backspace' && !mayGoOn) onBall(typed);
  }

  function settle(event?: Event): void {
    if (event instanceof KeyboardEvent && (event.repeat || event.key === 'Shift' || continues(event.key)))
      return;
    setWaiting('');
    onBall(waiting);
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', onKeyDown, { signal });
    if (waiting) {
      // Caught on the way down, so that the page is drawn again before the event has its own effect.
      for (const type of ['keydown', 'pointerdown'])
        addEventListener(type, settle, { signal, capture: true });
      const timer = isBall ? setTimeout(() => settle(), WAIT_MS) : undefined;
      signal.onabort = () => clearTimeout(timer);
    }
    return () => listening.abort();
  });

  return waiting;
}
