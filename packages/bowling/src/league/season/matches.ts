// What cannot have happened in a night's matches, and the matches that scoring gets.
import { highest } from '../../figures/arithmetic';
import { checkFigure } from '../../input/figures';
import { TO_COME } from './games';
import { refuseSeason } from './refusals';
import type { League } from './rules';
import type { CheckedNight } from './season';
import { rowsIn, type Series, type Team, teamOf } from './sides';
import { at, atGame, attempt, type Where } from './where';

const USUAL_GAMES = 3;

/** The games, and the places of a line-up, that points are at stake for. */
interface Shape {
  readonly games: number;
  readonly places: number;
}

export interface Match extends Shape {
  readonly sides: readonly Team[];
  /** Whether it has both its sides, with every game and place. */
  readonly isWhole: boolean;
  readonly where: Where;
}

function seriesIn(sides: readonly Team[]): Series[] {
  return sides.flatMap<Series>(({ rows, totals }) => totals ?? rows);
}

function bowling(sides: readonly Team[]): Team[] {
  return sides.filter(({ forfeit, rows, totals }) => !forfeit && (totals || rows.length));
}

function gamesIn(sides: readonly Team[]): number | null {
  return highest(seriesIn(sides).map(({ games }) => games.length));
}

/** The size of a side's line-up in each game. */
function sizesOf({ rows }: Team, games: number): number[] {
  return Array.from({ length: games }, (_, game) => rowsIn(rows, game).length);
}

function placesIn(sides: readonly Team[]): number {
  return highest(sides.flatMap((side) => sizesOf(side, gamesIn([side]) || 1))) ?? 0;
}

function hasEveryGame({ games: { length: found }, where }: Series, games: number): boolean {
  const isShort = found > 0 && found < games;
  if (isShort) attempt(at(where, 'scores'), () => refuseSeason('games-missing', { games, found }));
  return !isShort;
}

function hasEveryPlace(side: Team, shape: Shape): boolean {
  const sizes = sizesOf(side, shape.games);
  // A line-up in which nobody ever bowls is short too.
  const places = shape.places || 1;
  const game = sizes.findIndex((size) => size < places);
  if (side.totals || game < 0) return true;
  const found = sizes[game] as number;
  attempt(at(side.where, 'lineup', { game: game + 1 }), () =>
    refuseSeason('places-missing', { places, found }),
  );
  return false;
}

/** Writes out the games that are still to come. The rows of a team that forfeits may be of any length. */
function filledOut(side: Team, count: number): Team {
  function fill<Own extends Series>(series: Own): Own {
    const { games } = series;
    if (games.length >= count || (side.forfeit && games.length)) return series;
    return { ...series, games: Array.from({ length: count }, (_, game) => games[game] ?? TO_COME) };
  }
  return { ...side, rows: side.rows.map(fill), totals: side.totals && fill(side.totals) };
}

function checkTotals({ games, where }: Series, { places }: Shape, { points }: League): void {
  if (points.bowlerGame || points.bowlerSeries)
    attempt(at(where, 'scores'), () => refuseSeason('points-need-lineup', {}));
  if (!places) return;
  for (const [game, { score }] of games.entries())
    attempt(atGame(where, game), () => checkFigure(score, 'A score', where.reading.perfect * places));
}

/** What a match does not say of its shape is taken from the night's other matches. */
function matchOf(written: readonly Team[], allNight: Shape, league: League, where: Where): Match {
  const games = gamesIn(bowling(written)) || allNight.games;
  const sides = written.map((side) => filledOut(side, games));
  const present = bowling(sides);
  const shape = { games, places: present.length ? placesIn(present) : allNight.places };
  const [home, away] = sides;
  if (away?.team && away.team === home?.team)
    attempt(at(away.where, 'team'), () => refuseSeason('team-meets-itself', {}));
  for (const { totals } of present) if (totals) checkTotals(totals, shape, league);
  // Places cannot be counted in a game that a row lacks.
  const isWhole =
    seriesIn(bowling(written))
      .map((series) => hasEveryGame(series, games))
      .every(Boolean) &&
    present.map((side) => hasEveryPlace(side, shape)).every(Boolean) &&
    sides.every((side) => side.forfeit || present.includes(side));
  return { ...shape, sides, isWhole, where };
}

/** A bowler has one team a night, and one row in each of its matches. */
function checkOneTeamEach(sides: readonly Team[]): void {
  const lastSide = new Map<string, Team>();
  for (const side of sides) {
    for (const row of side.team ? side.rows : []) {
      const { name, games, where } = row;
      if (!name || games.every(({ kind }) => kind === 'out')) continue;
      const other = lastSide.get(name);
      if (other && (other === side || other.team !== side.team)) {
        attempt(at(where, 'name'), () => refuseSeason('bowler-bowls-twice', { otherTeam: other.team }));
        row.isRepeat = true;
      } else lastSide.set(name, side);
    }
  }
}

export function matchesOf({ matches }: CheckedNight, league: League): Match[] {
  const written = (matches ?? []).map(({ sides, where }) => ({
    sides: sides.map(
      (side): Team => (side ? teamOf(side, league) : { team: '', forfeit: false, rows: [], where }),
    ),
    where,
  }));
  const present = bowling(written.flatMap(({ sides }) => sides));
  const allNight = { games: gamesIn(present) || USUAL_GAMES, places: placesIn(present) };
  const checked = written.map(({ sides, where }) => matchOf(sides, allNight, league, where));
  checkOneTeamEach(checked.flatMap(({ sides }) => sides));
  return checked;
}
