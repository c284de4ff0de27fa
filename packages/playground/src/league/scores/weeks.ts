// A new week, made from the schedule and the rosters.
import {
  type Night,
  type Place,
  positionRound,
  roundRobin,
  type Side,
  spreadLanes,
} from '@games/bowling/league';
import { refusalOf } from '@games/core';
import { type League, resultsOf } from '../league';
import { makeUpsOf, pairingOf, pairsOf } from '../nights';

export type Round = readonly (readonly string[])[];

export function vacancy(games: number): Place {
  return { scores: Array(games).fill('vacant') };
}

export function usualSide({ bowlers, places, games }: League, team: string): Side {
  const members = bowlers.filter((bowler) => bowler.team === team && !bowler.hasLeft);
  const lineup = Array.from({ length: places }, (_, i) =>
    members[i] ? { name: members[i].name, scores: Array.from({ length: games }, () => []) } : vacancy(games),
  );
  return { team, lineup };
}

/** Those that are still in the league. */
export function teamsOf({ teams }: League): string[] {
  return teams.flatMap(({ name, hasLeft }) => (hasLeft ? [] : name));
}

/** There is none while the teams' names have a problem. */
export function scheduleOf(league: League): Round[] {
  const teams = teamsOf(league);
  return refusalOf(() => roundRobin(teams)) ? [] : spreadLanes(roundRobin(teams));
}

/** By the table of the season's latest part. */
export function byPosition(league: League): Round {
  const { teams, parts } = resultsOf(league);
  const ranked = new Set([...(parts.at(-1)?.teams ?? []), ...teams].map(({ name }) => name));
  return positionRound([...ranked].filter((team) => teamsOf(league).includes(team)));
}

/** Of the rounds that have been bowled least, the one whose teams met longest ago. */
export function nextRound(schedule: readonly Round[], { nights }: Pick<League, 'nights'>): number {
  const roundOf = new Map(
    schedule.flatMap((round, i) => round.map((teams) => [pairingOf(teams), i] as const)),
  );
  // For each week, the rounds that its matches are from.
  const weeks = nights.flatMap(({ makeUp, rollOff }, week) => {
    const matches = [week, ...makeUpsOf(nights, week)].flatMap((i) => nights[i]?.matches ?? []);
    return makeUp || rollOff ? [] : [new Set(matches.map((sides) => roundOf.get(pairingOf(sides))))];
  });
  // A position round does not shift the schedule. In a league that came with another schedule, every week tells.
  const ours = weeks.filter(({ size }) => size === 1);
  const telling = weeks[0]?.size === 1 ? ours : weeks;
  const ranks = schedule.map(
    (_, i) =>
      ours.filter((week) => week.has(i)).length * weeks.length + telling.findLastIndex((week) => week.has(i)),
  );
  return ranks.indexOf(Math.min(...ranks));
}

export function weekOf(league: League, round: Round): Night {
  const weeks = league.nights.filter(({ makeUp }) => !makeUp);
  const last = Number(/^Week (\d+)$/.exec(weeks.at(-1)?.date ?? '')?.[1] ?? weeks.length);
  return {
    date: `Week ${last + 1}`,
    matches: round.map((teams) => teams.map((team) => usualSide(league, team))),
  };
}

/** For each of a night's matches. A make-up takes whichever lanes are free that day. */
export function lanesOf({ nights, firstLane = 1 }: League, night: number): string[] {
  const lanes = nights[night]?.makeUp ? [] : pairsOf(nights, night).map((pair) => firstLane + 2 * pair);
  return lanes.map((lane) => `Lanes ${lane}–${lane + 1}`);
}
