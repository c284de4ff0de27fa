import { useLayoutEffect, useState } from 'preact/hooks';

const VERSION = 1;

export type Trouble = 'damaged' | 'newer' | 'blocked';

/** A stored value that nobody has checked yet. */
export type Unchecked<State> = Record<keyof State, unknown>;

interface Snapshot<State> {
  readonly key: string;
  readonly state: State;
  readonly trouble?: Trouble;
}

export interface Saved<State> {
  readonly state: State;
  readonly trouble?: Trouble;
  update(changes: Partial<State>): void;
}

/** Checks one of a save's own fields. The libraries check the games in it. */
export function oneOf<const Value>(value: unknown, allowed: readonly Value[]): Value {
  if (!allowed.includes(value as Value)) throw new Error(`Unexpected ${value} in a save`);
  return value as Value;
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
  function read(text: string): { state: State } | Trouble {
    try {
      const { version, state } = JSON.parse(text);
      if (version > VERSION) return 'newer';
      return version === VERSION ? { state: check(state) } : 'damaged';
    } catch (error) {
      return (error as { code?: unknown }).code === 'newer-save' ? 'newer' : 'damaged';
    }
  }

  // An unreadable save stays where the release that wrote it will look, and play moves to the next slot.
  function load(slot = 1, trouble?: Trouble): Snapshot<State> {
    const key = `games/${name}/${slot}`;
    let text: string | null;
    try {
      text = localStorage.getItem(key);
    } catch {
      return { key, state: fresh(), trouble: 'blocked' };
    }
    if (text === null) return { key, state: fresh(), trouble };
    const found = read(text);
    return typeof found === 'string' ? load(slot + 1, found) : { key, ...found };
  }

  function store(key: string, state: State): Snapshot<State> {
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, state }));
      return { key, state };
    } catch {
      return { key, state, trouble: 'blocked' };
    }
  }

  let current: Snapshot<State> | undefined;
  let show: ((snapshot: Snapshot<State>) => void) | undefined;

  // Follows other tabs, so that a stale one never writes over a later game.
  addEventListener('storage', ({ key }) => {
    if (key !== current?.key) return;
    current = load();
    show?.(current);
  });

  function update(changes: Partial<State>): void {
    const { key, state } = current ?? load();
    current = store(key, { ...state, ...changes });
    show?.(current);
  }

  return function useSave() {
    current ??= load();
    const [{ state, trouble }, setSnapshot] = useState(current);
    useLayoutEffect(() => {
      show = setSnapshot;
      return () => {
        show = undefined;
      };
    }, []);
    return { state, trouble, update };
  };
}
