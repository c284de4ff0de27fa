// What a recap sheet prints.

/** A night's games of a team or of one place, and the points for them. The lists have an entry a game. */
export interface SeriesResult {
  /** What each game counts without handicap, its handicap, and the two together. */
  scores: number[];
  handicaps: number[];
  games: number[];
  /** The series without and with handicap. */
  scratch: number;
  total: number;
  /** With no opponent, the scratch score that earns each game's points. Otherwise `null`. */
  targets: number[] | null;
  /** The points won for each game and for the series; `null` until they are decided. */
  gamePoints: (number | null)[];
  seriesPoints: number | null;
  /** All the points won, lost, and not earned without an opponent. A team's include its bowlers'. */
  points: number;
  lost: number;
  unearned: number;
}

export type GameKind = 'bowled' | 'unfinished' | 'absent' | 'vacant';

/** One line of a recap sheet. */
export interface PlaceResult extends SeriesResult {
  /** `null` for a vacancy. */
  name: string | null;
  /** The average for this night; `null` for a newcomer who has not finished a game. */
  average: number | null;
  /** The handicap of that average; 0 where the league has none by bowler. */
  handicap: number;
  kinds: GameKind[];
}

/** One team's recap sheet. */
export interface SideResult extends SeriesResult {
  team: string;
  forfeit: boolean;
  /** For each game, whether it is final: all have bowled it, and any newcomer's average that it rests on is known. */
  finished: boolean[];
  /** Empty for a team that is known only by its totals. */
  lineup: PlaceResult[];
}

/** A night's recap sheets, with matches and sides in the order given. */
export interface NightResult {
  date: string | null;
  matches: SideResult[][];
}
