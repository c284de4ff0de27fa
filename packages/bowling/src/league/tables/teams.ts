import { groupBy } from '@games/core';
import { sum } from '../../figures/arithmetic';
import type { NightResult, SideResult } from '../night/recap';
import type { League } from '../season/rules';
import type { CheckedStanding } from '../season/season';
import { byName, type Highs, highsOf, type NightGames, nightGames } from './highs';

/** A line of the table. Its pins are those of the team's finished games. */
export interface TeamStanding extends Highs {
  name: string;
  /** From 1. Teams with the same points share a rank, and are `level`: a playoff settles a title, not pins. */
  rank: number;
  level: boolean;
  won: number;
  lost: number;
  unearned: number;
  /** The part of `won` that is for pins. */
  pinPoints: number;
  /**
   * Won over won, lost and unearned, from 0 to 100, with no points for pins. It is `null` before any point is
   * decided, and where what the team carries does not tell.
   */
  percent: number | null;
  /** Pins without and with handicap. */
  scratch: number;
  total: number;
}

/** The table of one part of a split season. Nights before the first to name a part make one with no name. */
export interface PartStanding {
  name: string | null;
  teams: TeamStanding[];
}

/** A team's matches of one night. */
export interface TeamNight {
  readonly team: string;
  readonly sides: readonly SideResult[];
  readonly games: number;
  /** Those of its games that are finished and not forfeited. */
  readonly bowled: NightGames;
  readonly rollOff: boolean;
}

type Listed = ReadonlyMap<string, CheckedStanding>;

export function teamNightsOf(nights: readonly NightResult[]): TeamNight[] {
  return nights.flatMap(({ matches, rollOff }) => {
    const named = matches.flat().filter(({ team }) => team);
    return Array.from(
      groupBy(named, ({ team }) => team),
      ([team, sides]) => {
        const games = sum(sides.map(({ games }) => games.length));
        const bowled = nightGames(
          sides,
          games,
          ({ finished, forfeited }, game) => !!finished[game] && !forfeited[game],
        );
        return { team, sides, games, bowled, rollOff };
      },
    );
  });
}

/** A roll-off counts in no team's figures. */
function byTeam(nights: readonly TeamNight[]): Map<string, TeamNight[]> {
  return groupBy(
    nights.filter(({ rollOff }) => !rollOff),
    ({ team }) => team,
  );
}

/** The games of a held match count too, since its bowlers' do. */
export function gamesByTeam(nights: readonly TeamNight[]): number[] {
  const gamesIn = ({ bowled, sides }: TeamNight): number =>
    bowled.games + sum(sides.map(({ held, games }) => (held ? games.length : 0)));
  return Array.from(byTeam(nights).values(), (own) => sum(own.map(gamesIn)));
}

function tellsPercent({ won, lost, pinPoints }: CheckedStanding, { points }: League): boolean {
  if (won === undefined) return lost === undefined;
  return lost !== undefined && (pinPoints !== undefined || !points.pinsPerPoint);
}

function standingOf(
  name: string,
  nights: readonly TeamNight[],
  carried: CheckedStanding,
  league: League,
): TeamStanding {
  const sides = nights.flatMap(({ sides }) => sides);
  const won = (carried.won ?? 0) + sum(sides.map(({ points }) => points));
  const all = (field: 'lost' | 'unearned' | 'pinPoints'): number =>
    (carried[field] ?? 0) + sum(sides.map((side) => side[field]));
  const [lost, unearned, pinPoints] = [all('lost'), all('unearned'), all('pinPoints')];
  const decided = won - pinPoints + lost + unearned;
  const bowled = nights.map(({ bowled }) => bowled);
  return {
    name,
    rank: 0,
    level: false,
    won,
    lost,
    unearned,
    pinPoints,
    percent: decided && tellsPercent(carried, league) ? (100 * (won - pinPoints)) / decided : null,
    scratch: (carried.scratch ?? 0) + sum(bowled.map(({ scratch }) => scratch)),
    total: (carried.total ?? carried.scratch ?? 0) + sum(bowled.map(({ total }) => total)),
    ...highsOf(bowled),
  };
}

/** By points won. Level teams are listed by pins with handicap, as for a position round. */
export function rankTeams(nights: readonly TeamNight[], listed: Listed, league: League): TeamStanding[] {
  const nightsOf = byTeam(nights);
  const teams = Array.from(new Set([...listed.keys(), ...nightsOf.keys()]), (name) =>
    standingOf(name, nightsOf.get(name) ?? [], listed.get(name) ?? {}, league),
  );
  teams.sort((a, b) => b.won - a.won || b.total - a.total || byName(a, b));
  for (const [i, team] of teams.entries()) {
    const above = teams[i - 1];
    team.rank = above?.won === team.won ? above.rank : i + 1;
    team.level = above?.won === team.won || teams[i + 1]?.won === team.won;
  }
  return teams;
}

/** Each part starts from nothing, but for the first, which has what the teams carry. */
export function rankParts(nights: readonly NightResult[], listed: Listed, league: League): PartStanding[] {
  if (nights.every(({ part }) => part === null)) return [];
  const byPart = groupBy(nights, ({ part }) => part);
  // A part begins with its first regular night, however early a make-up for it was bowled.
  const begins = (own: readonly NightResult[]): number =>
    nights.indexOf(own.find(({ makeUp }) => !makeUp) ?? (own[0] as NightResult));
  return Array.from(byPart, ([name, own]) => ({ name, own, first: begins(own) }))
    .sort((a, b) => a.first - b.first)
    .map(({ name, own }, i) => ({
      name,
      teams: rankTeams(teamNightsOf(own), i ? new Map() : listed, league),
    }));
}
