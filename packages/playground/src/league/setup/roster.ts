// Changes to who is in the league. None touches a finished match; one that would says why it was not made.
import { checkSeason } from '@games/bowling/league';
import { castDraft, type Draft } from 'immer';
import type { League, Member } from '../league';
import { hasBegun, type Match } from '../nights';

export type List = 'teams' | 'bowlers';

export function namesIn(sides: Match, list: List): string[] {
  return sides.flatMap(({ team, lineup = [] }) =>
    list === 'teams' ? team || [] : lineup.flatMap(({ name }) => name || []),
  );
}

function matchesOf({ nights }: League): Match[] {
  return nights.flatMap(({ matches }) => matches);
}

/** Substitutes who are on no roster too. */
export function namesOf(league: League, list: List): string[] {
  return [...new Set([...league[list].map(({ name }) => name), ...namesIn(matchesOf(league).flat(), list)])];
}

/** Gives a name the known spelling, if the library takes it for another spelling of a known one. */
export function speller(known: readonly string[], names: readonly string[]): (name: string) => string {
  const bowlers = [...new Set([...known, ...names])].map((name) => ({ name }));
  const spellings = new Map(
    checkSeason({ bowlers, nights: [] }).flatMap(({ details }) =>
      details.reason === 'similar-names' ? [[details.name, details.otherName] as const] : [],
    ),
  );
  return (name) => spellings.get(name) ?? name;
}

function hasTwin(league: League, list: List, index: number): boolean {
  return league[list].some(({ name }, i) => i !== index && name === league[list][index]?.name);
}

/** Renames a bowler or a team in every week. Of two that are listed under one name, only this one is renamed. */
export function rename(league: Draft<League>, list: List, index: number, to: string): string | undefined {
  const entry = league[list][index] as Draft<Member>;
  const [from, isTwin] = [entry.name, hasTwin(league, list, index)];
  const others = namesOf(league, list).filter((name) => isTwin || name !== from);
  const taken = speller(others, [to])(to);
  if (others.includes(taken)) return `There is already “${taken}”, so ${from} is not renamed.`;
  entry.name = to;
  if (isTwin) return undefined;
  for (const each of [...league.bowlers, ...castDraft(matchesOf(league)).flat()]) {
    if (list === 'teams' && each.team === from) each.team = to;
    if (list === 'bowlers' && 'lineup' in each)
      for (const place of each.lineup ?? []) if (place.name === from) place.name = to;
  }
  return undefined;
}

/** To the end of a team's roster, so moving away and back also changes the order. */
export function moveBowler({ bowlers }: Draft<League>, index: number, team: string | undefined): void {
  bowlers.push({ ...(bowlers.splice(index, 1)[0] as Member), team });
}

export function leave(league: Draft<League>, list: List, index: number): void {
  const entry = league[list][index] as Draft<Member>;
  const isNeeded =
    namesIn(matchesOf(league).flat(), list).includes(entry.name) && !hasTwin(league, list, index);
  if (isNeeded) entry.hasLeft = true;
  else league[list].splice(index, 1);
}

/** One who has left comes back with the figures that they had. */
export function join(
  league: Draft<League>,
  list: List,
  { enteringAverage, ...given }: Member,
): string | undefined {
  const name = speller(namesOf(league, list), [given.name])(given.name);
  const index = league[list].findIndex((each) => each.name === name);
  if (index >= 0 && !league[list][index]?.hasLeft) return `There is already “${name}”.`;
  // A team keeps its place, from which the schedule follows.
  if (index >= 0 && list === 'teams') return void delete league.teams[index]?.hasLeft;
  const [before] = index < 0 ? [] : league.bowlers.splice(index, 1);
  const hasBowled = namesIn(matchesOf(league).filter(hasBegun).flat(), list).includes(name);
  const entry = { ...before, ...given, name, ...(enteringAverage && !hasBowled && { enteringAverage }) };
  delete entry.hasLeft;
  (league[list] as Member[]).push(entry);
  return enteringAverage && entry.enteringAverage !== enteringAverage
    ? `${name} is in past weeks, which ${enteringAverage} would change. To correct them, type it beside the name.`
    : undefined;
}
