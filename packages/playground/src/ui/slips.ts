/** A second press of one control sooner than this is half of a double tap. */
const DOUBLE_MS = 500;
/** How long it takes to see that another control has come under the finger, or taken the focus. */
const NOTICE_MS = 1000;
/** How far apart the halves of a double tap can land, in pixels. */
const WOBBLE = 24;

interface Press {
  control: Element;
  time: number;
  /** None for a key. */
  point?: { x: number; y: number };
}

/** Whether the hand stayed where it was, and the page put another control there. */
function isDisplaced(first: Press, second: Press): boolean {
  if (!first.point || !second.point) return !first.point && !second.point;
  const { x, y } = first.point;
  const isNear = Math.hypot(second.point.x - x, second.point.y - y) <= WOBBLE;
  return isNear && !first.control.contains(document.elementFromPoint(x, y));
}

function isSlip(first: Press, second: Press): boolean {
  const gap = second.time - first.time;
  if (second.control !== first.control) return gap < NOTICE_MS && isDisplaced(first, second);
  return gap < DOUBLE_MS && !second.control.hasAttribute('data-cycles');
}

/**
 * Keeps a double tap, a held or doubled Enter, and a control that moves under the pointer from doing
 * a second thing, anywhere on the site. A button marked `data-cycles` takes quick presses.
 */
export function ignoreSlips(): void {
  let last: Press | undefined;

  /** Typing, choosing or turning the wheel between two presses shows that the second is meant. */
  function forget(): void {
    last = undefined;
  }

  function judge(event: Event, press: Press, isHeld = false): void {
    if (isHeld || (last && isSlip(last, press))) {
      event.preventDefault();
      event.stopPropagation();
    } else last = press;
  }

  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, a');
    // A click with no count comes from a key, which has been judged already.
    if (control && event.detail) judge(event, { control, time: event.timeStamp, point: event });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = event.target as Element;
    const pressable = { Enter: 'button, a, input', ' ': 'button' }[event.key];
    if (pressable && control.matches(pressable))
      judge(event, { control, time: event.timeStamp }, event.repeat);
    else forget();
  }

  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  addEventListener('input', forget, true);
  addEventListener('wheel', forget, true);
}
