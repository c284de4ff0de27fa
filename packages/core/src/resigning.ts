import { checkKnown, isFields, isWhole } from './input';
import type { Resignation } from './library';
import { refuseGame } from './sentences';
import { printable, show } from './show';

/** The fields that a move of any game may have, beside its own. */
export const MOVE_FIELDS: readonly string[] = ['player', 'resign'];

/** Whether a move resigns. One that does can say nothing else, except whose it is. */
export function isResignation(move: unknown): move is Resignation {
  if (!isFields(move) || (move.resign ?? false) === false) return false;
  if (move.resign !== true) refuseGame('not-a-resignation', { given: move.resign }, { path: ['resign'] });
  checkKnown(move, MOVE_FIELDS);
  return true;
}

/** `resign`, `resign seat 1` or `resign Ann`. */
export function formatResignation({ player }: Resignation): string {
  if (player === undefined) return 'resign';
  return `resign ${typeof player === 'string' ? printable(player) : `seat ${show(player)}`}`;
}

/** The resignation in a text from `readTyped`, if it is one. Whether there is such a player is for `play` to say. */
export function parseResignation(typed: string, names: readonly string[]): Resignation | undefined {
  const [found, who] = /^resign(?:\s+(.+))?$/s.exec(typed) ?? [];
  if (!found) return undefined;
  if (!who) return { resign: true };
  const seat = Number(/^seat\s+(\d+)$/.exec(who)?.[1]);
  if (isWhole(seat, 0, Infinity)) return { player: seat, resign: true };
  const [name, namesake] = names.filter((each) => each.trim().toLowerCase() === who);
  // The text has lost its letter case, so it cannot tell Ann from ann.
  if (namesake) refuseGame('resigns-for-two', { given: who });
  return { player: name ?? who, resign: true };
}
