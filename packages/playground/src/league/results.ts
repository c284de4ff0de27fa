// What the library makes of a league, also while some of it is wrong.
import {
  checkSeason,
  type Night,
  type Season,
  type SeasonProblem,
  type SideResult,
  type Standings,
  standings,
} from '@games/bowling/league';
import { type Path, refusalOf } from '@games/core';
import { type League, labelOf, seasonOf } from './league';

type Match = Night['matches'][number];

export interface Results {
  readonly problems: readonly SeasonProblem[];
  /** Of the matches that have no problem. There are none while a problem is not a match's. */
  readonly standings: Standings | undefined;
  readonly recaps: ReadonlyMap<Match, SideResult[]>;
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((key, i) => path[i] === key);
}

function without(season: Season, leftOut: ReadonlySet<Match>): Season {
  const nights = season.nights.map((night) => ({
    ...night,
    matches: night.matches.filter((match) => !leftOut.has(match)),
  }));
  return { ...season, nights };
}

export function resultsOf(league: League): Results {
  const season = seasonOf(league);
  const problems: SeasonProblem[] = [];
  const leftOut = new Set<Match>();
  // Leaving a match out can cost a later absentee their average, so this may take more than one round.
  for (;;) {
    const counted = without(season, leftOut);
    let result: Standings | undefined;
    // A sound season, which is the usual one, is read only once.
    refusalOf(() => {
      result = standings(counted);
    });
    if (result) {
      const recaps = result.nights.flatMap(({ matches }) => matches);
      const matches = counted.nights.flatMap(({ matches }) => matches);
      return {
        problems,
        standings: result,
        recaps: new Map(matches.map((match, i) => [match, recaps[i] ?? []])),
      };
    }
    let isStuck = false;
    for (const problem of checkSeason(counted)) {
      const [, night, , index, ...rest] = problem.path as number[];
      const match =
        problem.path[2] === 'matches' && counted.nights[night as number]?.matches[index as number];
      if (match) {
        leftOut.add(match);
        const at = season.nights[night as number]?.matches.indexOf(match) as number;
        problems.push({ ...problem, path: ['nights', night as number, 'matches', at, ...rest] });
      } else {
        isStuck = true;
        problems.push(problem);
      }
    }
    if (isStuck) return { problems, standings: undefined, recaps: new Map() };
  }
}

/**
 * The results of a league whose first nights have the results `earlier`, at the cost of only its other nights.
 * The earlier games are carried over, so its problems and recaps are the whole league's, but its tables are not.
 */
export function resultsAfter(earlier: Results, league: League): Results {
  if (!earlier.standings) return resultsOf(league);
  const { teams, bowlers, nights } = earlier.standings;
  const members = new Map(league.bowlers.map((bowler) => [bowler.name, bowler]));
  const later = resultsOf({
    ...league,
    teams: teams.map(({ name }) => ({ name })),
    bowlers: bowlers.map(({ name, totalPins, games }) => {
      return { name, enteringAverage: members.get(name)?.enteringAverage, carried: { totalPins, games } };
    }),
    nights: league.nights.map((night, i) => (i < nights.length ? { ...night, matches: [] } : night)),
  });
  return {
    problems: [...earlier.problems, ...later.problems],
    standings: later.standings,
    recaps: new Map([...earlier.recaps, ...later.recaps]),
  };
}

export function titleOf(match: Match): string {
  return match.map(({ team }) => team).join(' v ') + (match.length > 1 ? '' : ' (bye)');
}

/** What a reader of the tables must be told of a night. */
export function caveatsOf(night: Night, index: number, { recaps }: Results, isComing = false): string[] {
  const lists = {
    'left out for a problem': night.matches.filter((match) => !recaps.has(match)),
    'still open': night.matches.filter((match) => !isComing && recaps.get(match)?.[0]?.open),
  };
  return Object.entries(lists).flatMap(([words, matches]) =>
    matches.length ? `${labelOf(night, index)}, ${words}: ${matches.map(titleOf).join('; ')}.` : [],
  );
}
