import { refusalOf } from '@games/core';
import type { Problem } from '../errors';
import { openRecords, type Records, recordNight } from './night/averages';
import { scoreMatch } from './night/match';
import type { NightResult, SideResult } from './night/recap';
import { type Match, matchesOf } from './season/matches';
import { type CheckedSeason, readSeason } from './season/read';
import { refuseSeason } from './season/refusals';
import type { League } from './season/rules';
import type { Season } from './season/season';
import { atGame, attempt, type Report, STOP_AT_FIRST } from './season/where';
import { type BowlerStanding, rankBowlers } from './tables/bowlers';
import { type PartStanding, rankParts, rankTeams, type TeamStanding } from './tables/teams';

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
}

/** What `standings` would refuse a season with, as plain JSON. Its `path` leads from the season to the value at fault. */
export type SeasonProblem = Problem;

/** Only scoring shows whether an average was needed, so that one problem is found here. */
function bowlNight(matches: readonly Match[], records: Records, league: League): SideResult[][] {
  const rows = matches.flatMap(({ sides }) => sides).flatMap(({ rows }) => rows);
  const averages = recordNight(rows, records, league);
  return matches.map((match) => {
    const { recaps, lacking } = scoreMatch(match, averages, league);
    for (const { row, game } of match.isWhole ? lacking : []) {
      const kind = row.games[game]?.kind === 'injured' ? 'injured' : 'absent';
      if (!records.get(row.name as string)?.inDoubt)
        attempt(atGame(row.where, game), () => refuseSeason('no-average', { kind }));
    }
    return recaps;
  });
}

function bowlSeason(season: CheckedSeason): { records: Records; nights: NightResult[] } {
  const { league } = season;
  const records = openRecords(season.bowlers);
  const nights: NightResult[] = [];
  let part: string | null = null;
  for (const night of season.nights) {
    if (!night) continue;
    part = night.part ?? part;
    const matches = bowlNight(matchesOf(night, league), records, league);
    nights.push({ date: night.date ?? null, part, rollOff: night.rollOff, matches });
  }
  return { records, nights };
}

/**
 * The tables, the bowlers' figures and each night's recap, also while a night is being bowled.
 * @example
 * const owls = { team: 'Owls', lineup: [{ name: 'Ann', scores: [150, 162, 171] }] };
 * const pins = { team: 'Pins', lineup: [{ name: 'Bo', scores: [155, 140, 171] }] };
 * standings({ nights: [{ matches: [[owls, pins]] }] }).teams.map(({ won }) => won); // => [2.5, 1.5]
 */
export function standings(season: Season): Standings {
  const checked = readSeason(season, STOP_AT_FIRST) as CheckedSeason;
  const { league, teams } = checked;
  const { records, nights } = bowlSeason(checked);
  return {
    teams: rankTeams(nights, teams, league),
    bowlers: rankBowlers(nights, records, league),
    parts: rankParts(nights, teams, league),
    nights,
  };
}

/**
 * Every problem of a season at once. It is empty exactly when `standings` accepts the season, and its first is
 * what `standings` throws.
 * @example
 * const owls = { team: 'Owls', lineup: [{ name: 'Ann', scores: [301, 150, -1] }] };
 * checkSeason({ nights: [{ matches: [[owls]] }] }).map(({ game }) => game); // => [1, 3]
 */
export function checkSeason(season: unknown): SeasonProblem[] {
  const problems: SeasonProblem[] = [];
  const report: Report = (raise) => problems.push(refusalOf(raise) as SeasonProblem);
  const checked = readSeason(season, report);
  if (checked) bowlSeason(checked);
  return problems;
}
