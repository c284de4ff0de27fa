import { refusalOf } from '@games/core';
import type { Problem } from '../errors';
import { openRecords, type Records, recordNight } from './night/averages';
import { scoreMatch } from './night/match';
import { heldOpen, type NightResult, type SideResult } from './night/recap';
import { type Match, matchesOf } from './season/matches';
import { type CheckedSeason, readSeason } from './season/read';
import { refuseSeason } from './season/refusals';
import type { League } from './season/rules';
import type { GivenSeason } from './season/season';
import { atGame, attempt, STOP_AT_FIRST } from './season/where';
import { type Awards, awardsOf } from './tables/awards';
import { type BowlerStanding, rankBowlers } from './tables/bowlers';
import {
  gamesByTeam,
  type PartStanding,
  rankParts,
  rankTeams,
  type TeamStanding,
  teamNightsOf,
} from './tables/teams';

/**
 * A league as it stands.
 * @example
 * const { teams }: Standings = standings({ nights: [] });
 * teams; // => []
 */
export interface Standings {
  /** The whole season's tables, both best first. */
  teams: TeamStanding[];
  bowlers: BowlerStanding[];
  /** The tables of a split season, in the order in which its parts began. Empty if no night names a part. */
  parts: PartStanding[];
  nights: NightResult[];
  awards: Awards;
}

/** What `standings` would refuse a season with, as plain JSON. Its `path` leads from the season to the value at fault. */
export type SeasonProblem = Problem;

/** A league as far as its problems let it be worked out. */
export interface PartialStandings extends Standings {
  /** As `checkSeason` gives them. */
  problems: SeasonProblem[];
}

interface BowledSeason extends CheckedSeason {
  readonly records: Records;
  readonly results: NightResult[];
}

function bowlNight(matches: readonly Match[], records: Records, league: League): SideResult[][] {
  const rows = matches.flatMap(({ sides }) => sides).flatMap(({ rows }) => rows);
  const averages = recordNight(rows, records, league);
  return matches.map((match) => {
    const { recaps, lacking } = scoreMatch(match, averages, league);
    // Only scoring shows whether an average was needed, so this one problem is found after it.
    for (const { row, game } of match.isWhole ? lacking : []) {
      const kind = row.games[game]?.kind === 'injured' ? 'injured' : 'absent';
      if (!records.get(row.name as string)?.inDoubt)
        attempt(atGame(row.where, game), () => refuseSeason('no-average', { kind }));
    }
    if (!match.where.hasProblem && !lacking.length) return recaps;
    return recaps.some(({ team }) => team) ? recaps.map(heldOpen) : [];
  });
}

function bowlSeason(season: CheckedSeason): BowledSeason {
  const { league } = season;
  const records = openRecords(season.bowlers);
  const results: NightResult[] = [];
  let currentPart: string | null = null;
  for (const night of season.nights) {
    if (!night) continue;
    const { date, rollOff, makeUp } = night;
    const part: string | null = night.part ?? currentPart;
    if (!makeUp) currentPart = part;
    const matches = bowlNight(matchesOf(night, league), records, league);
    results.push({ date: date ?? null, part, rollOff, makeUp, matches });
  }
  return { ...season, records, results };
}

function tablesOf({ league, teams, records, results }: BowledSeason): Standings {
  const teamNights = teamNightsOf(results);
  const bowlers = rankBowlers(teamNights, records, league);
  return {
    teams: rankTeams(teamNights, teams, league),
    bowlers,
    parts: rankParts(results, teams, league),
    nights: results,
    awards: awardsOf(bowlers, gamesByTeam(teamNights), records, league),
  };
}

/**
 * The tables, the bowlers' figures, the awards and each night's recap, also while a night is being bowled.
 * @example
 * const owls = { team: 'Owls', lineup: [{ name: 'Ann', scores: [150, 162, 171] }] };
 * const pins = { team: 'Pins', lineup: [{ name: 'Bo', scores: [155, 140, 171] }] };
 * standings({ nights: [{ matches: [[owls, pins]] }] }).teams.map(({ won }) => won); // => [2.5, 1.5]
 */
export function standings(season: GivenSeason): Standings {
  return tablesOf(bowlSeason(readSeason(season, STOP_AT_FIRST) as CheckedSeason));
}

function bowlPastProblems(season: unknown): { bowled: BowledSeason | undefined; problems: SeasonProblem[] } {
  const problems: SeasonProblem[] = [];
  const checked = readSeason(season, (raise) => problems.push(refusalOf(raise) as SeasonProblem));
  return { bowled: checked && bowlSeason(checked), problems };
}

/**
 * Every problem of a season at once. It is empty exactly when `standings` accepts the season, and its first is
 * what `standings` throws.
 * @example
 * const owls = { team: 'Owls', lineup: [{ name: 'Ann', scores: [301, 150, -1] }] };
 * checkSeason({ nights: [{ matches: [[owls]] }] }).map(({ game }) => game); // => [1, 3]
 */
export function checkSeason(season: unknown): SeasonProblem[] {
  return bowlPastProblems(season).problems;
}

function isInAMatch({ path: [nights, , matches, match] }: SeasonProblem): boolean {
  return nights === 'nights' && matches === 'matches' && match !== undefined;
}

/**
 * The standings of a season that may have problems, and the problems. A match that has one is `open`, and adds no
 * points and no pins to its teams. A problem above a match, as in the rules, leaves the tables empty.
 * @example
 * const owls = { team: 'Owls', lineup: [{ name: 'Ann', scores: [150, 1620] }] };
 * const { teams, bowlers, problems } = partialStandings({ nights: [{ matches: [[owls]] }] });
 * [teams[0]?.won, bowlers[0]?.games, problems.length]; // => [0, 1, 1]
 */
export function partialStandings(season: unknown): PartialStandings {
  const { bowled, problems } = bowlPastProblems(season);
  const tables = bowled && problems.every(isInAMatch) ? tablesOf(bowled) : standings({ nights: [] });
  return { ...tables, problems };
}
