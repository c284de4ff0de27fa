// What a league sheet says that is legal, and probably not meant.
import type { LeagueRules, Standings } from '@games/bowling/league';
import { groupBy } from '@games/core';
import { distinct } from '../lists';
import type { Notes } from '../report';
import type { LeagueRow } from './row';

/** An `Average` column sets each night's average, so one that stands still is likelier the entering average. */
export function doubtAverages(rows: readonly LeagueRow[], notes: Notes): void {
  const stated = rows.filter(({ name, average }) => name && average);
  const returning = [...groupBy(stated, ({ name }) => name).values()].filter(
    (own) => distinct(own.map(({ night, place }) => night ?? place.sheet)).length > 1,
  );
  const [first] = returning.flat();
  const advice = 'If they are entering averages, give their column the role enteringAverage';
  if (first && returning.every((own) => distinct(own.map(({ average }) => average)).length === 1))
    notes.at(first.place).warn(`The averages never change, so handicaps never do. ${advice}`, 'columns');
}

/** The rules set a vacancy's score, and the handicaps unless the layout says to use the sheet's. */
export function doubtRules(
  rows: readonly LeagueRow[],
  { nights }: Standings,
  rules: LeagueRules | undefined,
  notes: Notes,
): void {
  const places = nights.flatMap(({ matches }) => matches.flat()).flatMap(({ lineup }) => lineup);
  const [vacancy] = places.flatMap(({ scores, kinds }) => scores.filter((_, i) => kinds[i] === 'vacant'));
  const advice = 'To use them, give their column the role statedHandicap';
  for (const { slots, details, place } of rows) {
    notes.at(place);
    if (Number(details.handicap) && !rules?.handicap)
      notes.warn(
        `The sheet has handicaps, but the rules have none, so the league is scratch. ${advice}`,
        'rules',
      );
    if (vacancy && slots.some(({ kind, total = vacancy }) => kind === 'vacant' && total !== vacancy))
      notes.warn(`A vacancy counts as the rules' vacancyScore of ${vacancy}, not as the sheet says`, 'rules');
  }
}
