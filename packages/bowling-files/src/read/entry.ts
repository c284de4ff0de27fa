import type { FinalScore, Roll, Ten, Variant } from '@games/bowling';
import { printable } from '@games/core';
import type { Place } from '../errors';
import type { Role } from '../layout';
import type { Notes } from '../report';

/** What a cell's meaning depends on, and where its problems go. */
export interface Reading {
  readonly variant: Variant | undefined;
  readonly ten: Ten | undefined;
  readonly perfectGame: number;
  readonly notes: Notes;
}

export interface Bowled {
  readonly kind: 'bowled';
  readonly game: readonly Roll[] | FinalScore;
  readonly total: number;
  readonly over: boolean;
}

interface NotBowled {
  readonly kind: 'absent' | 'injured' | 'vacant' | 'missed' | 'forfeit' | 'open';
  readonly total?: number | undefined;
}

/** What a file has in the place of one game. One that has been reported as an error keeps its `text`. */
export type Slot = (Bowled | NotBowled) & { readonly text?: string };

export const MISSED: Slot = { kind: 'missed' };
export const OPEN: Slot = { kind: 'open' };

export function unread(text: string): Slot {
  return { kind: 'open', text: printable(text) };
}

/** A row's other cells, as they were typed. */
export type Details = Partial<Record<Role, string>>;

/** One row's games. A row of a roster has none. */
export interface Entry {
  readonly place: Place;
  /** Nothing if the row is too bad to say whose it is. */
  readonly name: string | undefined;
  readonly slots: readonly Slot[];
  readonly details: Details;
  /** Its date in ISO form where that is certain, or else its label or its week. */
  readonly night: string | undefined;
  /** Whether its games are a list that is too long for a night. */
  readonly isList: boolean;
  /** Whether its cells could not be told apart. Its first game then has the whole row's text. */
  readonly isLost: boolean;
  readonly hasError: boolean;
}

export function hasBalls(slot: Slot): boolean {
  return slot.kind === 'bowled' && Array.isArray(slot.game);
}
