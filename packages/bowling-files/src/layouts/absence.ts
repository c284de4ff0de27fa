// A whole row's absence, said after the name or in a column of its own. Its scores are then the league's.
import type { Names } from '../names';
import type { Entry, Slot } from './entry';

const AFTER_A_NAME = /(?<=\S) ?\((absent|abs|blind)\)$/i;
const YES = /^(y|yes|true|1|x|a|absent|blind|✓|✔)$/i;

function asAbsent(slot: Slot): Slot {
  if (slot.kind === 'bowled') return { kind: 'absent', score: slot.total };
  return slot.kind === 'missed' ? { kind: 'absent', score: undefined } : slot;
}

export function withAbsence(entry: Entry, names: Names): Entry {
  const { name, slots, absent = '' } = entry;
  if (!AFTER_A_NAME.test(name) && !YES.test(absent)) return entry;
  // Somebody was there to bowl the balls.
  if (slots.some((slot) => slot.kind === 'bowled' && Array.isArray(slot.game))) return entry;
  return { ...entry, name: names.read(name.replace(AFTER_A_NAME, '')), slots: slots.map(asAbsent) };
}
