// Version 2 has today's shape, with what its faults left in it. The keeper is told of each.
import type { Place, Side } from '@games/bowling/league';
import { type Draft, produce } from 'immer';
import { calendarOf } from '../dates';
import { isSameMatch } from '../files/differences';
import { type League, resultsOf } from '../league';
import { hasBegun, isToCome, labelOf, type Match, pairingOf, titleOf } from '../nights';
import { pointsAsListed } from './absentees';

function isUnfilled({ name, average, handicap, scores }: Place): boolean {
  return (
    (name ?? average ?? handicap) === undefined && scores.every((game) => game === null || isToCome(game))
  );
}

/** The index of the row that its reader added to a line-up, among those that end it. -1 if there is none. */
function inventedRow({ lineup = [] }: Side): number {
  const row = lineup.findLastIndex(
    (place) => isUnfilled(place) && place.scores.length && !place.scores.includes(null),
  );
  return row > 0 && lineup.slice(row).every(isUnfilled) ? row : -1;
}

/**
 * Its reader held a match open with a place too many in each line-up, and rubbed out its absences and vacancies.
 * Any other nameless place stays, since it may have been one of those vacancies.
 */
function removeInvented(sides: Draft<Match>): boolean {
  const lined = sides.filter(({ lineup }) => lineup);
  const sizeOf = ({ lineup = [] }: Side): number => lineup.filter(({ scores }) => scores[0] !== null).length;
  // The keeper may have taken it out of one line-up already.
  const real = lined.filter((side) => inventedRow(side) < 0).map(sizeOf);
  const padded = lined.filter((side) => inventedRow(side) >= 0 && real.every((size) => sizeOf(side) > size));
  for (const side of padded) side.lineup?.splice(inventedRow(side), 1);
  return padded.length > 0;
}

function nightsTwice(league: League): string[] {
  const { nights } = league;
  const calendars = (['day-first', 'month-first'] as const).map((dates) => calendarOf({ ...league, dates }));
  const isTwice = (a: number, b: number): boolean => {
    const isSameDay = calendars.some((compare) => compare(nights[a]?.date, nights[b]?.date) === 0);
    return !!nights[a]?.matches.some((own) =>
      nights[b]?.matches.some((other) =>
        isSameDay ? pairingOf(own) === pairingOf(other) : isSameMatch(own, other) && hasBegun(own),
      ),
    );
  };
  return nights.flatMap((_, later) => {
    const earlier = nights.findIndex((_, i) => i < later && isTwice(i, later));
    return earlier < 0
      ? []
      : `${labelOf(nights, earlier)} and ${labelOf(nights, later)} may be one night that counts twice. If so, remove one under Scores.`;
  });
}

function absenteesChanges(league: League): string[] {
  return resultsOf(league).nights.flatMap(({ matches }, night) =>
    matches.flatMap((sides) => {
      const [before, now] = [pointsAsListed(sides, league.rules), sides.map(({ points }) => points)].map(
        (each) => each.join('–'),
      );
      const title = titleOf(sides.map(({ team }) => ({ team })));
      return before === now
        ? []
        : `${labelOf(league.nights, night)}, ${title}: from ${before} to ${now}. With as many missing on each side, the bowlers who came now meet each other.`;
    }),
  );
}

export function withNotes(league: League, notes: readonly string[] = []): League {
  const toCheck = [...notes, ...nightsTwice(league), ...absenteesChanges(league)];
  return toCheck.length ? { ...league, toCheck } : league;
}

export function fromSecondVersion(stored: League): League {
  const notes: string[] = [];
  const league = produce(stored, (draft) => {
    for (const [night, { matches }] of draft.nights.entries())
      for (const sides of matches.filter(removeInvented))
        notes.push(
          `${labelOf(stored.nights, night)}, ${titleOf(sides)}: the nameless places that held it open are gone. Type again any absence or vacancy that it had.`,
        );
    // The size of new line-ups may have been taken from such a match.
    const sizes = draft.nights.flatMap(({ matches }) =>
      matches.flat().map(({ lineup = [] }) => lineup.length),
    );
    if (notes.length && sizes.every((size) => size < draft.places)) draft.places--;
  });
  return withNotes(league, notes);
}
