// Scores one match.

import type { Game } from '../season/games';
import type { Match } from '../season/matches';
import type { League } from '../season/rules';
import type { Row, Team } from '../season/sides';
import type { NightAverage } from './averages';
import {
  type Counted,
  type CountedGame,
  type CountedRow,
  countLineup,
  countRow,
  countTotals,
  FORFEITED,
  type Terms,
  together,
} from './counting';
import { forfeitsOf, type Lineup, lineupsOf } from './lineups';
import { judgePlaces, type Places } from './places';
import {
  bowlerStakes,
  pinPointsOf,
  recapSeries,
  shareOf,
  type Verdict,
  type Verdicts,
  verdictOf,
} from './points';
import type { PlaceResult, SideResult } from './recap';

type Averages = ReadonlyMap<string | undefined, NightAverage>;

export interface ScoredMatch {
  readonly recaps: SideResult[];
  /** The rows that need an average and have none, each with the first game that needs it. */
  readonly lacking: readonly { readonly row: Row; readonly game: number }[];
}

interface Turnout {
  readonly written: Team;
  readonly lineups: readonly Lineup[];
  readonly forfeited: readonly boolean[];
}

interface CountedSide extends Turnout {
  readonly rows: readonly CountedRow[];
  readonly places: Places;
  readonly games: readonly Counted[];
}

function turnoutOf(written: Team, { games }: Match, league: League): Turnout {
  // Whoever came for a team that forfeits has no place in the match.
  const lineups = lineupsOf(written.forfeit ? [] : written.rows, games);
  return { written, lineups, forfeited: forfeitsOf(written, lineups, league) };
}

function countSide(
  side: Turnout,
  other: Turnout | undefined,
  match: Match,
  averages: Averages,
  league: League,
): CountedSide {
  const { written, lineups, forfeited } = side;
  const bowls = forfeited.includes(false);
  const termsOf = (game: number): Terms => ({
    forfeited: forfeited[game] !== false,
    againstAverage: bowls && league.bye === 'earned' && other?.forfeited[game] !== false,
  });
  const rows = written.rows.map((row) => countRow(row, averages.get(row.name), termsOf, league));
  if (written.forfeit) {
    const games = forfeited.map(() => FORFEITED);
    return { ...side, rows, places: Array(match.places).fill(games), games };
  }
  if (written.totals) return { ...side, rows, places: [], games: countTotals(written.totals) };
  const byGame = lineups.map((lineup, game) => lineup.map((row) => rows[row]?.games[game] as CountedGame));
  return {
    ...side,
    rows,
    places: Array.from({ length: match.places }, (_, place) =>
      byGame.map((games) => games[place] ?? FORFEITED),
    ),
    games: byGame.map((games) => countLineup(games, league)),
  };
}

/** What a score wins that its bowler did not bowl is the team's alone. */
function ownVerdict(verdict: Verdict, games: readonly Game[]): Verdict {
  const wins = verdict === 'won' || verdict === 'tied';
  return wins && games.some(({ kind }) => kind !== 'bowled') ? 'none' : verdict;
}

/** A row has the points of its place while it holds it. Those for a shared place's series are the team's alone. */
function recapRow(
  { written, footing, games }: CountedRow,
  held: readonly (Verdicts | undefined)[],
  league: League,
): PlaceResult {
  const [first] = held;
  const own =
    first && held.every((place) => place === first) ? ownVerdict(first.series, written.games) : 'none';
  const series = games.every(({ forfeited }) => forfeited) ? 'lost' : own;
  const verdicts = games.map(({ forfeited }, i) =>
    forfeited ? 'lost' : ownVerdict(held[i]?.games[i] ?? 'none', written.games.slice(i, i + 1)),
  );
  return {
    name: written.name ?? null,
    average: footing.average,
    handicap: footing.handicap,
    kinds: written.games.map(({ kind }) => kind),
    ...recapSeries(games, verdicts, series, bowlerStakes(league)),
  };
}

function recapSide(side: CountedSide, other: CountedSide | undefined, league: League): SideResult {
  const { written, lineups, forfeited, rows, games } = side;
  const verdicts: Verdicts = {
    games: games.map((game, i) => verdictOf(game, other?.games[i])),
    series: verdictOf(together(games), other && together(other.games)),
  };
  const places = judgePlaces(side.places, other?.places ?? [], verdicts, bowlerStakes(league));
  const team = recapSeries(games, verdicts.games, verdicts.series, league.points);
  const bowlers = shareOf(
    places.flatMap(({ games }) => games),
    places.map(({ series }) => series),
    bowlerStakes(league),
  );
  const pinPoints = pinPointsOf(games, league);
  return {
    team: written.team,
    open: [...games, ...(other?.games ?? [])].some(({ settled }) => !settled),
    winner: false,
    forfeit: !forfeited.includes(false),
    forfeited: [...forfeited],
    finished: games.map(({ settled }) => settled),
    ...team,
    points: team.points + bowlers.points + pinPoints,
    lost: team.lost + bowlers.lost,
    unearned: team.unearned + bowlers.unearned,
    pinPoints,
    lineup: rows.map((row, i) => {
      const held = lineups.map((lineup) => places[lineup.indexOf(i)]);
      return recapRow(row, held, league);
    }),
  };
}

function beats(side: SideResult, other: SideResult | undefined): boolean {
  return !!other && !side.open && !side.forfeit && (other.forfeit || side.points > other.points);
}

/** Each side with the other, which a bye lacks. */
function facing<Side, Result>(sides: readonly Side[], each: (side: Side, other?: Side) => Result): Result[] {
  return sides.map((side, i) => each(side, sides[1 - i]));
}

export function scoreMatch(match: Match, averages: Averages, league: League): ScoredMatch {
  const turnouts = match.sides.map((side) => turnoutOf(side, match, league));
  const counted = facing(turnouts, (side, other) => countSide(side, other, match, averages, league));
  const recaps = facing(counted, (side, other) => recapSide(side, other, league));
  const rows = counted.flatMap(({ rows }) => rows);
  return {
    recaps: facing(recaps, (side, other) => ({ ...side, winner: beats(side, other) })),
    lacking: rows.flatMap(({ written, lacking }) =>
      lacking === undefined ? [] : { row: written, game: lacking },
    ),
  };
}
