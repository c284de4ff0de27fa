// What one side of a match cannot be, and the side that scoring gets.
import { type Game, TO_COME } from './games';
import { refuseSeason } from './refusals';
import type { League } from './rules';
import type { CheckedPlace, CheckedSide } from './season';
import { at, atGame, attempt, type Where } from './where';

/** The games of a row, or of a team that is known only by its totals. */
export interface Series {
  /** Empty if all are still to come, however many the match has. */
  readonly games: readonly Game[];
  readonly handicap?: number | undefined;
  readonly where: Where;
}

export interface Row extends Series {
  readonly name?: string | undefined;
  readonly average?: number | undefined;
  /** Whether something was refused that could have given its bowler an average. */
  readonly inDoubt?: boolean;
  /** Whether its bowler already has a place that night, so that its games may be another's. */
  isRepeat?: boolean;
}

export interface Team {
  /** Empty if it is refused. */
  readonly team: string;
  readonly forfeit: boolean;
  readonly rows: readonly Row[];
  readonly totals?: Series | undefined;
  readonly where: Where;
}

function gamesOf(scores: CheckedPlace['scores']): Game[] {
  return scores?.map((game) => game ?? TO_COME) ?? [];
}

function needsName(game: Game): boolean {
  return game !== TO_COME && game.kind !== 'vacant' && game.kind !== 'out';
}

function rowOf({ name, scores, average, handicap, where }: CheckedPlace, league: League): Row {
  const games = gamesOf(scores);
  if (league.vacancyScore === undefined)
    for (const [game, { kind }] of games.entries())
      if (kind === 'vacant') attempt(atGame(where, game), () => refuseSeason('vacancy-score-needed', {}));
  if (name === undefined && games.some(needsName))
    attempt(at(where, 'name'), () => refuseSeason('nameless-place', {}));
  const inDoubt = average === null || !scores || scores.includes(null);
  return {
    name: name ?? undefined,
    games,
    average: average ?? undefined,
    handicap: handicap ?? undefined,
    inDoubt,
    where,
  };
}

function rowsOf({ lineup, scores, handicap, forfeit = false, where }: CheckedSide, league: League): Row[] {
  if (forfeit === false && lineup?.length === 0)
    attempt(at(where, 'lineup'), () => refuseSeason('empty-lineup', {}));
  if (scores !== undefined || handicap !== undefined)
    attempt(at(where, scores === undefined ? 'handicap' : 'scores'), () =>
      refuseSeason('lineup-and-totals', {}),
    );
  return lineup?.map((place) => (place ? rowOf(place, league) : { games: [], where })) ?? [];
}

function totalsOf(
  { scores, handicap, forfeit = false, where }: CheckedSide,
  league: League,
): Series | undefined {
  if (scores === undefined) {
    if (forfeit === false) attempt(where, () => refuseSeason('empty-side', {}));
    return undefined;
  }
  if (league.handicap && handicap === undefined)
    attempt(at(where, 'handicap'), () => refuseSeason('team-handicap-needed', {}));
  return { games: gamesOf(scores), handicap: handicap ?? undefined, where };
}

export function teamOf(side: CheckedSide, league: League): Team {
  const { team, forfeit, lineup, where } = side;
  const games =
    lineup === undefined ? { rows: [], totals: totalsOf(side, league) } : { rows: rowsOf(side, league) };
  return { team: team ?? '', forfeit: !!forfeit, ...games, where };
}

/** The indexes of the rows that are in the line-up for a game. */
export function rowsIn(rows: readonly Row[], game: number): number[] {
  return rows.map(({ games }, row) => (games[game]?.kind === 'out' ? -1 : row)).filter((row) => row >= 0);
}
