// Reads a night's matches, and refuses those that cannot have happened.
import { show } from '@games/core';
import { fail } from '../errors';
import type { DetailsOf } from '../faults';
import { checkFigure, highest } from '../figures/figure';
import type { League } from './rules';
import { readSide, type WrittenPlace, type WrittenSide } from './sides';
import { MAX_GAMES } from './size';
import { at, checkList, type Where } from './where';

const USUAL_GAMES = 3;

export interface WrittenMatch {
  readonly sides: readonly WrittenSide[];
  /** The games and the places of a line-up that points are at stake for. */
  readonly games: number;
  readonly places: number;
}

type WrittenSeries = Pick<WrittenPlace, 'games' | 'where'>;

function refuse(where: Where, cause: string, details: DetailsOf<'bad-season'>): never {
  return at(where, () => fail('bad-season', cause, { details }));
}

function present(sides: readonly WrittenSide[]): WrittenSide[] {
  return sides.filter(({ forfeit }) => !forfeit);
}

function seriesIn(sides: readonly WrittenSide[]): WrittenSeries[] {
  return sides.flatMap<WrittenSeries>(({ lineup, totals, where }) =>
    totals ? [{ games: totals.games, where }] : lineup,
  );
}

function checkOnceEach(sides: readonly WrittenSide[]): void {
  const teams = new Set<string>();
  const teamOf = new Map<string | undefined, string>();
  for (const { team, lineup, where } of sides) {
    if (teams.has(team)) refuse(where, 'A team has one match a night', { reason: 'team-bowls-twice' });
    teams.add(team);
    for (const { name, where } of lineup) {
      if (name && teamOf.has(name))
        refuse(where, `This bowler already has a place that night, with ${show(teamOf.get(name))}`, {
          reason: 'bowler-bowls-twice',
          otherTeam: teamOf.get(name) as string,
        });
      teamOf.set(name, team);
    }
  }
}

function checkTotals(
  { totals, where }: WrittenSide,
  opponent: WrittenSide | undefined,
  league: League,
): void {
  if (!totals) return;
  if (!opponent)
    refuse(where, 'With no opponent a team bowls against its average, so it needs a line-up', {
      reason: 'bye-needs-lineup',
    });
  if (league.bowlerStakes.game || league.bowlerStakes.series)
    refuse(where, 'This league has points for bowlers, so a team needs a line-up', {
      reason: 'points-need-lineup',
    });
  const most = league.perfect * opponent.lineup.length;
  if (!most) return;
  for (const [i, { score }] of totals.games.entries())
    at({ ...where, game: i + 1 }, () => checkFigure(score, 'A score', most));
}

/** Where nobody came, the stakes are those of the night's other matches. */
function matchOf(
  sides: readonly WrittenSide[],
  allNight: Omit<WrittenMatch, 'sides'>,
  league: League,
): WrittenMatch {
  const bowling = present(sides);
  if (!bowling.length) return { sides, ...allNight };
  const { games, places } = shapeOf(bowling);
  for (const {
    games: { length },
    where,
  } of seriesIn(bowling)) {
    if (length < games)
      refuse(
        where,
        `The match has ${games} games, not ${length}; write 'absent' for a missed game, or [] for one to come`,
        { reason: 'games-missing', games, found: length },
      );
  }
  for (const side of bowling) {
    const { length } = side.lineup;
    if (length && length < places)
      refuse(
        side.where,
        `The other line-up has ${places} places, not ${length}; a short one needs a vacancy`,
        { reason: 'places-missing', places, found: length },
      );
    checkTotals(
      side,
      bowling.find((other) => other !== side),
      league,
    );
  }
  return { sides, games, places };
}

function shapeOf(bowling: readonly WrittenSide[]): Omit<WrittenMatch, 'sides'> {
  return {
    games: highest(seriesIn(bowling).map(({ games }) => games.length)) ?? USUAL_GAMES,
    places: highest(bowling.map(({ lineup }) => lineup.length)) ?? 0,
  };
}

function sidesOf(match: unknown): unknown[] {
  if (!Array.isArray(match) || !match.length || match.length > 2)
    fail('bad-season', 'A match is a list of two teams, or of one for a bye', {
      details: { reason: 'not-a-match' },
    });
  return Array.from(match);
}

export function readMatches(given: unknown, night: number, league: League): WrittenMatch[] {
  const matches = at({ night }, () => checkList(given, 'matches', MAX_GAMES, 0).map(sidesOf)).map((sides) =>
    sides.map((side) => readSide(side, night, league)),
  );
  const everyone = matches.flat();
  checkOnceEach(everyone);
  const allNight = shapeOf(present(everyone));
  return matches.map((sides) => matchOf(sides, allNight, league));
}
