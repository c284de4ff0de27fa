// The door: whatever a caller passes as a season, to the checked one that is scored.
import { isFields } from '@games/core';
import { record } from './fields';
import { refuseSeason } from './refusals';
import { type League, leagueOf, RULES } from './rules';
import { type CheckedBowler, type CheckedNight, type CheckedStanding, SEASON } from './season';
import { checkSize } from './size';
import { at, atTop, attempt, type Report, type Where } from './where';

export interface CheckedSeason {
  readonly league: League;
  readonly teams: ReadonlyMap<string, CheckedStanding>;
  readonly bowlers: ReadonlyMap<string, CheckedBowler>;
  /** Each is checked as it is reached, so that problems come in the order of the nights. */
  readonly nights: Iterable<CheckedNight | null>;
}

const A_SEASON = record(SEASON, 'A season');

function byName<Entrant extends { readonly name: string | null; readonly where: Where }>(
  entrants: readonly (Entrant | null)[],
  kind: 'bowler' | 'team',
): Map<string, Entrant> {
  const listed = new Map<string, Entrant>();
  for (const entrant of entrants) {
    if (!entrant?.name) continue;
    if (listed.has(entrant.name))
      attempt(at(entrant.where, 'name'), () => refuseSeason(`${kind}-listed-twice`, {}));
    listed.set(entrant.name, entrant);
  }
  return listed;
}

/** Nothing if a problem leaves no more to read. */
export function readSeason(given: unknown, report: Report): CheckedSeason | undefined {
  // No score can be judged without the variant.
  const { rules, nights } = isFields(given) ? given : ({} as Record<string, unknown>);
  const atVariant = at(at(atTop(report), 'rules'), 'variant');
  const variant = RULES.variant.read(isFields(rules) ? rules.variant : undefined, atVariant, {});
  const season = !atVariant.hasProblem && A_SEASON.read(given, atTop(report, variant), {});
  if (!season) return undefined;
  const teams = byName(season.teams, 'team');
  const fits = season.nights && attempt(at(season.where, 'nights'), () => checkSize(nights as unknown[]));
  return {
    league: leagueOf(season.rules),
    teams: new Map(Array.from(teams, ([name, { carried }]) => [name, carried ?? {}])),
    bowlers: byName(season.bowlers, 'bowler'),
    nights: (fits && season.nights) || [],
  };
}
