import type { FinalScore, Roll } from '@games/bowling';
import type { Detail } from '../columns/columns';

export interface Bowled {
  readonly kind: 'bowled';
  readonly game: readonly Roll[] | FinalScore;
  readonly total: number;
  readonly over: boolean;
}

/** What a file has in the place of one game. `unread` is a game that an error has reported. */
export type Slot =
  | Bowled
  | { readonly kind: 'absent' | 'vacant'; readonly score: number | undefined }
  | { readonly kind: 'missed' | 'forfeit' | 'unread' };

export const MISSED: Slot = { kind: 'missed' };
export const UNREAD: Slot = { kind: 'unread' };

/** One row's games, with its other cells as they were typed. */
export interface Entry extends Readonly<Partial<Record<Detail, string>>> {
  readonly name: string;
  readonly slots: readonly Slot[];
  /** Whether the slots are too many to be one night's. */
  readonly isList?: boolean;
}

/** Takes each row of a sheet. `read` gives nothing for a row without games, and throws if the row is bad. */
export type Visit = (line: number, read: () => Entry | undefined) => void;
