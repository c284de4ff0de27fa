// What a recap sheet prints.
import type { GameKind } from '../season/games';

/** A match's games of a team or of one row, and the points for them. The lists have an entry a game. */
export interface SeriesResult {
  /** What each game counts without handicap, its handicap, and the two together. */
  scores: number[];
  handicaps: number[];
  games: number[];
  /** The series without and with handicap. */
  scratch: number;
  total: number;
  /** The scratch score that earns the points of each game with no opponent. `null` if there is no such game. */
  targets: (number | null)[] | null;
  /** The points won for each game and for the series; `null` until they are decided. */
  gamePoints: (number | null)[];
  seriesPoints: number | null;
  /** All the points won, lost, and not earned without an opponent. A team's include its bowlers'. */
  points: number;
  lost: number;
  unearned: number;
}

/** One row of a recap sheet. */
export interface PlaceResult extends SeriesResult {
  /** `null` for a row that has none, such as a vacancy. */
  name: string | null;
  /** The average for this match; `null` for a newcomer who has not finished a game. */
  average: number | null;
  /** As stated, or that of the average; 0 where the league has none by bowler. */
  handicap: number;
  kinds: GameKind[];
}

/** One team's recap sheet. */
export interface SideResult extends SeriesResult {
  /** In `partialStandings`, it is empty for a side whose name cannot be read. */
  team: string;
  /** Whether any of the match's points are still to be decided. Both sides say the same. */
  open: boolean;
  /** Only in `partialStandings`: the match is open because of a problem, its own or another's. */
  held?: true;
  /** Whether the match is over, and the other team has fewer points or has forfeited it. */
  winner: boolean;
  /** Whether the team has forfeited the match, which is to forfeit every game. */
  forfeit: boolean;
  forfeited: boolean[];
  /** For each game, whether it is final: all have bowled it, and any newcomer's average that it rests on is known. */
  finished: boolean[];
  /** The part of `points` that is for pins. */
  pinPoints: number;
  /** Empty for a team that is known only by its totals. */
  lineup: PlaceResult[];
}

/** A night's recap sheets, with matches and sides in the order given. */
export interface NightResult {
  date: string | null;
  /** The part of the season that it is in; `null` until a night names one. */
  part: string | null;
  rollOff: boolean;
  makeUp: boolean;
  /** In `partialStandings`, a match that cannot be read at all has no sides. */
  matches: SideResult[][];
}

function undecided<Series extends SeriesResult>(series: Series): Series {
  return {
    ...series,
    gamePoints: series.games.map(() => null),
    seriesPoints: null,
    points: 0,
    lost: 0,
    unearned: 0,
  };
}

/** A side of a match that has a problem: its games as far as they can be read, and nothing decided. */
export function heldOpen(side: SideResult): SideResult {
  const [finished, lineup] = [side.games.map(() => false), side.lineup.map(undecided)];
  return { ...undecided(side), open: true, held: true, winner: false, finished, pinPoints: 0, lineup };
}
