/** The halves of a double tap are no further apart than this. */
const DOUBLE_TAP = { ms: 300, px: 40 };
/** Nobody aims at what has only just come up under their finger sooner than this. */
const REACTION_MS = 500;

/** Makes a held Enter one press. A browser would click again for as long as it is down. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/** Props for a button that ends a round or a game: a double click, a double tap or a held Enter is one press. */
export const ENDS_PLAY = { 'data-ends-play': true, onKeyDown: ignoreHeldEnter };

/**
 * Drops the second half of a double click or tap on a button that ends play, or that its first half took
 * away, as by opening or closing a dialog. Every other press counts.
 */
export function guardDoublePresses(): void {
  let first: { button: Element | null; click: MouseEvent } | undefined;

  /** For how long after the first press a second one at this place is dropped. */
  function guardedMs({ clientX, clientY }: MouseEvent | Touch): number {
    if (!first?.button) return 0;
    const { button, click } = first;
    if (Math.hypot(clientX - click.clientX, clientY - click.clientY) > DOUBLE_TAP.px) return 0;
    if (!button.isConnected || !isInFront(button)) return REACTION_MS;
    return button.hasAttribute('data-ends-play') ? DOUBLE_TAP.ms : 0;
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    first = undefined;
  }

  function onClick(click: MouseEvent): void {
    if (click.detail === 2 && guardedMs(click)) drop(click);
    else first = { button: (click.target as Element).closest('button'), click };
  }

  // Not every touch screen counts taps in a click's `detail`, as a mouse does.
  function onTouchEnd(event: TouchEvent): void {
    const since = event.timeStamp - (first?.click.timeStamp ?? 0);
    const ms = guardedMs(event.changedTouches[0] as Touch);
    if (event.cancelable && ms && since < ms) drop(event);
  }

  addEventListener('click', onClick, true);
  addEventListener('touchend', onTouchEnd, true);
}

/** False for what is behind an open dialog, or in a closed one. */
export function isInFront(element: Element | null): boolean {
  return element?.closest('dialog') === document.querySelector('dialog[open]');
}

/**
 * For a select's `onKeyDown`. Some browsers choose at the first arrow key or letter, which may end a game.
 * This opens the list instead, where the choice is made with Enter.
 */
export function chooseInOpenList(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isMove = /^(Arrow|Page|Home|End)/.test(event.key);
  if (isMove || /^\S$/.test(event.key)) event.preventDefault();
  if (isMove) (event.currentTarget as HTMLSelectElement).showPicker?.();
}
