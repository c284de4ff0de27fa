import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Key } from './keypad';

function isMeantFor(root: Element | null, { target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const inFront = root?.closest('dialog') === document.querySelector('dialog[open]');
  return inFront && !ctrlKey && !metaKey && !altKey && !(target instanceof HTMLInputElement);
}

/** Presses the keypad's keys from the keyboard, by count or by mark, wherever the focus is. */
export function useTyping(
  root: RefObject<Element | null>,
  keys: Key[],
  onRoll: (roll: Key['roll']) => void,
  onUndo: (() => void) | undefined,
): void {
  const held = useRef('');

  function onKeyDown(event: KeyboardEvent): void {
    if (!isMeantFor(root.current, event) || !/^([\dxf/-]|backspace)$/i.test(event.key)) return;
    event.preventDefault();
    const typed = (/\d/.test(event.key) ? held.current : '') + event.key.toUpperCase();
    // In no-tap two keys are strikes, and X means the higher.
    const key = keys.findLast(({ roll, mark }) => `${roll}` === typed || mark === typed);
    // Five-pin has no key for 1, so there it starts 10 to 15.
    held.current = !key && keys.some(({ roll }) => `${roll}`.startsWith(typed)) ? typed : '';
    if (key?.mark) onRoll(key.roll);
    else if (event.key === 'Backspace') onUndo?.();
  }

  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
