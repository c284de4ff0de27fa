// One bowler's row of a league sheet.
import { cellText, numberIn } from '../cells';
import type { Table } from '../columns/columns';
import { refuseColumns } from '../columns/header';
import { type Place, refuse, reject } from '../errors';
import type { Entry, Slot } from '../layouts/entry';
import { isVacancy, type Names } from '../names';
import { quote } from '../problems';

export interface LeagueRow extends Omit<Entry, 'average' | 'enteringAverage'> {
  readonly place: Place;
  readonly team: string;
  readonly average: number | undefined;
  readonly enteringAverage: number | undefined;
}

export function isBye(team: string): boolean {
  return /^(\(?bye\)?|[-–—])$/i.test(team);
}

export function checkLeagueColumns(table: Table | undefined): void {
  if (!table)
    refuse(
      'not-a-league',
      'A league sheet needs a header, such as Week, Team, Opponent, Bowler, Game 1, Game 2, Game 3',
    );
  const { header, details, name } = table;
  if (details.team === undefined)
    refuseColumns(header, 'A league sheet needs a column for the team', 'not-a-league');
  if (!name.length)
    refuseColumns(header, "A league sheet needs a column for the bowler's name", 'not-a-league');
}

/** An average drops its fraction. Sheets give a newcomer 0, a dash or a word. */
function readAverage(cell = ''): number | undefined {
  const text = cellText(cell, 'The average');
  const average = numberIn(text.replace(/^bk ?|\*$/i, ''));
  if (average === undefined && /\d/.test(text)) reject(`The average is ${quote(text)}, not a number`);
  return Math.floor(average ?? 0) || undefined;
}

function asVacant(slot: Slot): Slot {
  return {
    kind: 'vacant',
    score: slot.kind === 'bowled' ? slot.total : 'score' in slot ? slot.score : undefined,
  };
}

export function leagueRow(entry: Entry, place: Place, teams: Names): LeagueRow {
  const { name, slots, opponent, date, week, lane, match, handicap, gameNumber } = entry;
  return {
    name,
    date,
    week,
    lane,
    match,
    handicap,
    gameNumber,
    place,
    slots: isVacancy(name)
      ? slots.map(asVacant)
      : /^forfeit(ed)?$/i.test(name)
        ? [{ kind: 'forfeit' }]
        : slots,
    team: teams.read(entry.team ?? '', 'The team'),
    opponent: opponent && teams.read(opponent, 'The opponent'),
    average: readAverage(entry.average),
    enteringAverage: readAverage(entry.enteringAverage),
  };
}
