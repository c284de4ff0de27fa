import { checkName } from '../../input/bowlers';
import type { Field } from './fields';
import { refuseSeason } from './refusals';
import { attempt, type Where } from './where';

type Named = 'bowler' | 'team' | 'part';

/** Refuses a second spelling: taken for someone else, it would bowl off the wrong average. The first one stands. */
export function readName(given: unknown, kind: Named, where: Where): string | null {
  const name = attempt(where, () => checkName(given));
  if (name === null) return null;
  const { spellings } = where.reading;
  const key = kind + name.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
  const otherName = spellings.get(key) ?? name;
  spellings.set(key, otherName);
  if (name !== otherName) attempt(where, () => refuseSeason('similar-names', { name, otherName }));
  return otherName;
}

/** A field that holds a name. A bowler's or a team's says whose the problems beside it are. */
export function nameOf(kind: Named): Field<string, string | null> {
  const isLabel = kind !== 'part';
  function read(given: unknown, where: Where): string | null {
    const name = readName(given, kind, where);
    if (name && isLabel && where.parent) where.parent.labels = { [kind]: name };
    return name;
  }
  return { read, isLabel };
}
