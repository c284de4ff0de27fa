// One row of a league sheet.
import { printable, show } from '@games/core';
import { reject } from '../errors';
import { cellText, numberIn } from '../read/cells';
import type { Entry, Reading, Slot } from '../read/entry';
import { type Names, VACANCY } from '../read/names';

/** A figure that cannot be read keeps its text, so that the season has the problem too. */
type Figure = number | string | undefined;

export interface LeagueRow extends Entry {
  /** Empty if it cannot be read. */
  readonly team: string;
  readonly opponent: string | undefined;
  readonly average: Figure;
  readonly enteringAverage: Figure;
  readonly handicap: Figure;
}

export const BYE = /^(\(?bye\)?|[-–—])$/i;
export const FORFEIT = /^forfeit(ed)?$/i;

/** An average drops its fraction. Sheets give a newcomer 0, a dash or a word. */
function readFigure(cell: string | undefined, what: string, { notes }: Reading, most?: number): Figure {
  if (!cell) return undefined;
  const read = notes.guard(() => {
    const text = cellText(cell, what);
    const figure = numberIn(text.replace(/^bk ?|\*$/i, ''));
    if (figure === undefined && /\d/.test(text)) reject(`${what} is ${show(text)}, not a number`);
    if (figure && most && (figure < 0 || figure > most))
      reject(`${what} is from 0 to ${most}, not ${figure}`);
    return [figure && Math.floor(figure)];
  });
  return read ? read[0] : printable(cell);
}

function slotsOf({ name = '', slots }: Entry): readonly Slot[] {
  if (FORFEIT.test(name)) return slots.map(() => ({ kind: 'forfeit' }));
  if (!VACANCY.test(name)) return slots;
  // A vacancy with nothing written is one all night.
  const isBlank = slots.every(({ kind }) => kind === 'missed');
  const stays = ({ kind }: Slot): boolean => kind === 'open' || (kind === 'missed' && !isBlank);
  return slots.map((slot) => (stays(slot) ? slot : { kind: 'vacant', total: slot.total }));
}

/** A row with no games needs no team. */
export function leagueRow(entry: Entry, teams: Names, reading: Reading): LeagueRow {
  const { details, name = '', slots, isLost } = entry;
  const notes = reading.notes.at(entry.place);
  const errors = notes.errors.length;
  const needsTeam = details.team || (!isLost && slots.some(({ kind }) => kind !== 'missed'));
  const [average, enteringAverage] = [
    readFigure(details.average, 'The average', reading, reading.perfectGame),
    readFigure(details.enteringAverage, 'The entering average', reading, reading.perfectGame),
  ].map((figure) => (details.variant ? figure : figure || undefined));
  return {
    ...entry,
    name: VACANCY.test(name) ? undefined : entry.name,
    slots: slotsOf(entry),
    team: (needsTeam && teams.read(details.team ?? '', 'The team', notes)) || '',
    opponent: details.opponent && (teams.read(details.opponent, 'The opponent', notes) ?? ''),
    // A problem among the season's bowlers would empty its tables, so this one holds only its match.
    average: average ?? (typeof enteringAverage === 'string' ? enteringAverage : undefined),
    enteringAverage,
    handicap: readFigure(details.statedHandicap, 'The handicap', reading),
    hasError: entry.hasError || notes.errors.length > errors,
  };
}
