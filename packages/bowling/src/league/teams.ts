import { highest, sum } from '../figures/figure';
import { byName, groupBy } from './lists';
import type { SideResult } from './recap';

/** A line of the table. Its pins are those of the team's finished games. */
export interface TeamStanding {
  name: string;
  /** From 1. Teams with the same points share a rank, and are `level`: a playoff settles a title, not pins. */
  rank: number;
  level: boolean;
  won: number;
  lost: number;
  unearned: number;
  /** Won over won, lost and unearned, from 0 to 100; `null` before any point is decided. */
  percent: number | null;
  /** Pins without and with handicap. */
  scratch: number;
  total: number;
  /** Without handicap. */
  highGame: number | null;
  highSeries: number | null;
}

function standingOf(name: string, sides: readonly SideResult[]): TeamStanding {
  const won = sum(sides.map(({ points }) => points));
  const lost = sum(sides.map(({ lost }) => lost));
  const unearned = sum(sides.map(({ unearned }) => unearned));
  const decided = won + lost + unearned;
  const bowled = sides.filter(({ forfeit }) => !forfeit);
  const finishedGames = (field: 'scores' | 'games'): number[] =>
    bowled.flatMap((side) => side[field].filter((_, i) => side.finished[i]));
  const scores = finishedGames('scores');
  return {
    name,
    rank: 0,
    level: false,
    won,
    lost,
    unearned,
    percent: decided ? (100 * won) / decided : null,
    scratch: sum(scores),
    total: sum(finishedGames('games')),
    highGame: highest(scores),
    highSeries: highest(
      bowled.filter(({ finished }) => finished.every(Boolean)).map(({ scratch }) => scratch),
    ),
  };
}

/** By points won. Level teams are listed by pins with handicap, as for a position round. */
export function rankTeams(sides: readonly SideResult[]): TeamStanding[] {
  const teams = Array.from(
    groupBy(sides, ({ team }) => team),
    ([name, own]) => standingOf(name, own),
  );
  teams.sort((a, b) => b.won - a.won || b.total - a.total || byName(a, b));
  for (const [i, team] of teams.entries()) {
    const above = teams[i - 1];
    team.rank = above?.won === team.won ? above.rank : i + 1;
    team.level = above?.won === team.won || teams[i + 1]?.won === team.won;
  }
  return teams;
}
