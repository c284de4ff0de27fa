// The league in IndexedDB, with its Undo steps. A change shows at once, and is written behind it.
import { isFields } from '@games/core';
import { createStore, get, update } from 'idb-keyval';
import { applyPatches, type Draft, enablePatches, type Patch, produceWithPatches } from 'immer';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Trouble as SaveTrouble } from '../../saves/save';
import type { Shelf } from '../league';
import { isLeague, VERSION } from './check';
import { firstVersion } from './first-version';
import { fromSecondVersion } from './second-version';

enablePatches();

const STEPS_KEPT = 1000;

export type Trouble = SaveTrouble | 'overtaken';

interface Step {
  readonly redo: Patch[];
  readonly undo: Patch[];
}

interface Stored {
  readonly version: number;
  /** New with each change, so that a tab can tell whether another has written since it read. */
  readonly revision: number;
  readonly shelf: Shelf;
  readonly past: readonly Step[];
  readonly undone: readonly Step[];
}

const database = createStore('games-league', 'leagues');
const tabs = new BroadcastChannel('games-league');

let slot = 1;
/** What storage held when this tab last read or wrote it, and what this tab has made of that. */
let written: Stored | undefined;
let current: Stored | undefined;
/** What version 2 stored, in an earlier slot. */
let second: Stored | undefined;
let depth = 0;
let trouble: Trouble | undefined;
let show: (() => void) | undefined;
let queue = Promise.resolve();

/** Reads and writes take turns. */
function inTurn(task: () => Promise<void>): void {
  queue = queue
    .then(task)
    .catch(() => {
      trouble = 'blocked';
    })
    .then(() => show?.());
}

function isStored(value: unknown, version: number): boolean {
  if (!isFields(value) || value.version !== version || !isFields(value.shelf)) return false;
  const leagues = [value.shelf.league, value.shelf.replaced];
  return (
    leagues.every((each) => each === null || isLeague(each)) &&
    [value.past, value.undone].every(Array.isArray)
  );
}

/** What another release wrote stays where that release will look, and the league moves to the next slot. */
async function read(): Promise<Stored | undefined> {
  for (; ; slot++) {
    const found = await get(slot, database);
    if (found === undefined || isStored(found, VERSION)) return found;
    if (isStored(found, 2)) second ??= found;
    else trouble = found?.version > VERSION ? 'newer' : 'damaged';
  }
}

async function write(): Promise<void> {
  if (current === written) return;
  const [ours, base] = [current as Stored, written?.revision];
  let isFirst = true;
  await update<Stored>(
    slot,
    (found) => {
      isFirst = !found || found.revision === base;
      return isFirst ? ours : (found as Stored);
    },
    database,
  );
  if (isFirst) {
    written = ours;
    if (trouble === 'blocked') trouble = undefined;
    tabs.postMessage('written');
  } else {
    // Our change was made for a league that has moved on, and could land on the wrong cell.
    written = await read();
    current = written;
    depth -= STEPS_KEPT;
    trouble = 'overtaken';
  }
}

function migrated(): Stored {
  const fresh = { version: VERSION, revision: 0, past: [], undone: [] };
  if (!second) {
    const old = firstVersion();
    trouble ??= old.trouble;
    return { ...fresh, shelf: old.shelf };
  }
  const old = second.shelf;
  const [league = null, replaced = null] = [old.league, old.replaced].map(
    (each) => each && fromSecondVersion(each),
  );
  // A step goes by index, so it could land on the wrong row of a line-up that has lost one.
  const isReshaped = league?.nights !== old.league?.nights || replaced?.nights !== old.replaced?.nights;
  return { ...(isReshaped ? fresh : second), version: VERSION, shelf: { league, replaced } };
}

async function open(): Promise<void> {
  try {
    written = await read();
  } catch {
    trouble = 'blocked';
  }
  current = written;
  if (current) return;
  current = migrated();
  // With nothing to keep, nothing is written.
  if (!current.shelf.league && !current.shelf.replaced && !second) written = current;
  await write();
  // Another tab was converting the same league.
  if (trouble === 'overtaken') trouble = undefined;
}

/** Takes in what other tabs have stored. */
async function follow(): Promise<void> {
  const found = await read();
  if (!found || current !== written || found.revision === written?.revision) return;
  written = found;
  current = found;
  depth -= STEPS_KEPT;
}

function commit(changes: Partial<Stored>): void {
  current = { ...(current as Stored), ...changes, revision: Math.random() };
  if (trouble === 'overtaken') trouble = undefined;
  show?.();
  inTurn(write);
}

let hasAskedToPersist = false;

function change<Result>(recipe: (shelf: Draft<Shelf>) => Result): Result {
  const { shelf, past } = current as Stored;
  let result!: Result;
  const [next, redo, undo] = produceWithPatches(shelf, (draft) => {
    result = recipe(draft);
  });
  if (!redo.length) return result;
  depth++;
  commit({ shelf: next, past: [...past, { redo, undo }].slice(-STEPS_KEPT), undone: [] });
  // Or the browser may clear the league when its disk runs short.
  if (!hasAskedToPersist) navigator.storage?.persist?.();
  hasAskedToPersist = true;
  return result;
}

function undo(count = 1): void {
  const { shelf, past, undone } = current as Stored;
  const steps = past.slice(-count).reverse();
  depth -= steps.length;
  const patches = steps.flatMap((step) => step.undo);
  commit({ shelf: applyPatches(shelf, patches), past: past.slice(0, -count), undone: [...undone, ...steps] });
}

function redo(): void {
  const { shelf, past, undone } = current as Stored;
  const step = undone.at(-1);
  if (!step) return;
  depth++;
  commit({ shelf: applyPatches(shelf, step.redo), past: [...past, step], undone: undone.slice(0, -1) });
}

inTurn(open);
tabs.onmessage = () => inTurn(follow);
// A page that comes back from the browser's history has missed its messages.
addEventListener('pageshow', () => inTurn(follow));
addEventListener('beforeunload', (event) => {
  // Leaving a cell enters what was typed in it.
  document.querySelector<HTMLElement>('[data-typed]')?.blur();
  if (current !== written) event.preventDefault();
});

export interface Kept extends Shelf {
  readonly trouble: Trouble | undefined;
  readonly isSaving: boolean;
  /** Rises with a step and falls with its Undo. It falls far when another tab writes, whose steps are not ours. */
  readonly depth: number;
  change<Result>(recipe: (shelf: Draft<Shelf>) => Result): Result;
  readonly undo: ((count?: number) => void) | undefined;
  readonly redo: (() => void) | undefined;
}

/** Nothing until storage has been read. */
export function useKept(): Kept | undefined {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    show = () => redraw({});
    return () => {
      show = undefined;
    };
  }, []);
  return (
    current && {
      ...current.shelf,
      trouble,
      isSaving: current !== written && trouble !== 'blocked',
      depth,
      change,
      undo: current.past.length ? undo : undefined,
      redo: current.undone.length ? redo : undefined,
    }
  );
}
