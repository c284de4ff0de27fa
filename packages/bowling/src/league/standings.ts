import { readOptions } from '@games/core';
import { readRecords } from './averages';
import { type BowlerStanding, rankBowlers } from './bowlers';
import { bowlNight } from './night';
import type { NightResult } from './recap';
import { readLeague } from './rules';
import type { Season } from './season';
import { checkSize, MAX_GAMES } from './size';
import { rankTeams, type TeamStanding } from './teams';
import { checkFields, checkList } from './where';

/**
 * A league as it stands.
 * @example
 * const { teams }: Standings = standings({ nights: [] });
 * teams; // => []
 */
export interface Standings {
  /** Both best first. */
  teams: TeamStanding[];
  bowlers: BowlerStanding[];
  nights: NightResult[];
}

/**
 * The table, the bowlers' figures and each night's recap, also while a night is being bowled.
 * @example
 * const owls = { team: 'Owls', lineup: [{ name: 'Ann', scores: [150, 162, 171] }] };
 * const pins = { team: 'Pins', lineup: [{ name: 'Bo', scores: [155, 140, 171] }] };
 * standings({ nights: [{ matches: [[owls, pins]] }] }).teams.map(({ won }) => won); // => [2.5, 1.5]
 */
export function standings(season: Season): Standings {
  const fields = readOptions(checkFields(season, 'A season'), 'rules', 'bowlers', 'nights');
  checkSize(fields);
  const league = readLeague(fields.rules);
  const records = readRecords(fields.bowlers, league);
  const nights = checkList(fields.nights, 'nights', MAX_GAMES, 0).map((night, i) =>
    bowlNight(night, i + 1, records, league),
  );
  const sides = nights.flatMap(({ matches }) => matches.flat());
  return { teams: rankTeams(sides), bowlers: rankBowlers(sides, records, league), nights };
}
