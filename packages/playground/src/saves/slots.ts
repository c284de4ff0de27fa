const VERSION = 1;

export type Trouble = 'damaged' | 'newer' | 'blocked';

/** A stored value that nobody has checked yet. */
export type Unchecked<State> = Record<keyof State, unknown>;

export interface Shape<State> {
  readonly name: string;
  fresh(): State;
  /** Throws unless what was stored is sound. */
  check(stored: Unchecked<State>): State;
}

interface Contents<State> {
  readonly state: State;
  /** What each step replaced, oldest first. It is checked only when it is put back. */
  readonly past: readonly Partial<State>[];
  readonly trouble?: Trouble;
}

export interface Slot<State> extends Contents<State> {
  readonly key: string;
  /** What storage held under the key when this tab last read or wrote it. */
  readonly text: string | null;
}

export function fieldsOf<State>(state: Partial<State>): (keyof State)[] {
  return Object.keys(state) as (keyof State)[];
}

/** What storage holds under `key`. Blocked storage holds nothing, and is noticed when it is written. */
export function textAt(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A fresh state, with every stored field that is sound. */
function salvage<State>({ fresh, check }: Shape<State>, stored: Unchecked<State>): State {
  let state = fresh();
  for (const field of fieldsOf<State>(state)) {
    try {
      state = check({ ...state, [field]: stored[field] });
    } catch {
      // This field stays fresh.
    }
  }
  return state;
}

function read<State>(shape: Shape<State>, text: string): Contents<State> {
  let stored: Unchecked<State> | undefined;
  try {
    const { version, state, past } = JSON.parse(text);
    if (version !== VERSION)
      return { state: shape.fresh(), past: [], trouble: version > VERSION ? 'newer' : 'damaged' };
    stored = state;
    return { state: shape.check(state), past: Array.isArray(past) ? past : [] };
  } catch (error) {
    const trouble = (error as { code?: unknown }).code === 'newer-save' ? 'newer' : 'damaged';
    return { state: stored ? salvage(shape, stored) : shape.fresh(), past: [], trouble };
  }
}

/** An unreadable save stays where the release that wrote it will look, and play moves to the next slot. */
export function load<State>(shape: Shape<State>, number = 1, salvaged?: Contents<State>): Slot<State> {
  const key = `games/${shape.name}/${number}`;
  const text = textAt(key);
  if (text === null) return { key, text, ...(salvaged ?? { state: shape.fresh(), past: [] }) };
  const found = read(shape, text);
  return found.trouble ? load(shape, number + 1, found) : { key, text, ...found };
}

/** The slot once it is written, or with the trouble `blocked` if storage refuses. */
export function store<State>(slot: Slot<State>): Slot<State> {
  const { key, state, past, trouble } = slot;
  const text = JSON.stringify({ version: VERSION, state, past });
  try {
    localStorage.setItem(key, text);
    return { ...slot, text, trouble: trouble === 'blocked' ? undefined : trouble };
  } catch {
    return { ...slot, trouble: 'blocked' };
  }
}
