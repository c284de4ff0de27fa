import { useLayoutEffect, useState } from 'preact/hooks';
import { fieldsOf, load, rejoin, type Slot, store, type Trouble, textIn, type Unchecked } from './slots';

export type { Trouble, Unchecked };

const STEPS_KEPT = 50;

export interface Saved<State> {
  readonly state: State;
  readonly trouble?: Trouble;
  /** Changes what Undo leaves alone, such as a setting. A function is given the latest state of any tab. */
  update(changes: Partial<State> | ((latest: State) => Partial<State>)): void;
  /** Makes a change that Undo takes back as one. False if there was none to make, or it was dropped. */
  step(changes: Partial<State>): boolean;
  /** Puts the steps that pass `isFinal`, and all before them, out of Undo's reach. It is given what each replaced. */
  forget(isFinal: (replaced: Partial<State>) => boolean): void;
  /** Takes back the last step, if there is one. */
  readonly undo: (() => void) | undefined;
}

/** Checks one of a save's own fields. The libraries check the games in it. */
export function oneOf<const Value>(value: unknown, allowed: readonly Value[]): Value {
  if (!allowed.includes(value as Value)) throw new Error(`Unexpected ${value} in a save`);
  return value as Value;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * A hook whose state lives in localStorage, and in memory where that is blocked. `check` throws
 * unless what was stored is sound.
 */
export function defineSave<State>(
  name: string,
  fresh: () => State,
  check: (stored: Unchecked<State>) => State,
): () => Saved<State> {
  const shape = { name, fresh, check };
  // Set by the hook's first call, before anything else here can run.
  let current: Slot<State>;
  let show: ((slot: Slot<State>) => void) | undefined;
  /** The fields whose changes storage refused. Only this tab has them. */
  let unsaved: (keyof State)[] = [];

  function open(): Slot<State> {
    addEventListener('storage', follow);
    // A page that comes back from the browser's history has missed its storage events.
    addEventListener('pageshow', follow);
    const slot = load(shape);
    // A fresh state may hold chance, which a reload must not draw again.
    return slot.text === null ? store(slot) : rejoin(shape, slot);
  }

  /** Takes in what other tabs have stored. */
  function follow(): void {
    if (textIn(current) === current.text) return;
    const { number, text, state, past, trouble = current.trouble } = load(shape);
    // A field that is as it was keeps its identity, and with it whatever a page has tied to it.
    for (const field of fieldsOf<State>(state)) {
      const ours = current.state[field];
      if (text === null || unsaved.includes(field) || isSame(ours, state[field])) state[field] = ours;
    }
    current = {
      ...current,
      number,
      text,
      state,
      past: text === null || unsaved.length ? current.past : past,
      trouble,
    };
    show?.(current);
  }

  /** Drops changes to a field that another tab got to first: they were made for a game that has moved on. */
  function write(changes: Partial<State>, nextPast = (past: Slot<State>['past']) => past): boolean {
    const fields = fieldsOf(changes);
    const seen = current.state;
    follow();
    if (fields.some((field) => current.state[field] !== seen[field])) return false;
    current = store({ ...current, state: { ...current.state, ...changes }, past: nextPast(current.past) });
    unsaved = current.trouble === 'blocked' ? [...new Set([...unsaved, ...fields])] : [];
    show?.(current);
    return true;
  }

  function pick(state: State, like: Partial<State>): Partial<State> {
    return Object.fromEntries(fieldsOf(like).map((field) => [field, state[field]])) as Partial<State>;
  }

  function step(changes: Partial<State>): boolean {
    const replaced = pick(current.state, changes);
    return !isSame(replaced, changes) && write(changes, (past) => [...past, replaced].slice(-STEPS_KEPT));
  }

  function forget(isFinal: (replaced: Partial<State>) => boolean): void {
    const reach = (past: Slot<State>['past']): number =>
      past.findLastIndex((each) => isFinal({ ...each })) + 1;
    if (reach(current.past)) write({}, (past) => past.slice(reach(past)));
  }

  function undo(): void {
    const replaced = current.past.at(-1) as Partial<State>;
    let changes: Partial<State> = {};
    try {
      changes = pick(check({ ...current.state, ...replaced }), replaced);
    } catch {
      // A damaged step is dropped, and the game stays as it is.
    }
    write(changes, (past) => past.slice(0, -1));
  }

  function update(changes: Parameters<Saved<State>['update']>[0]): void {
    if (typeof changes === 'function') {
      follow();
      update(changes(current.state));
    } else write(changes);
  }

  return function useSave() {
    current ??= open();
    const [{ state, past, trouble }, setSlot] = useState(current);
    useLayoutEffect(() => {
      show = setSlot;
      return () => {
        show = undefined;
      };
    }, []);
    return { state, trouble, update, step, forget, undo: past.length ? undo : undefined };
  };
}
