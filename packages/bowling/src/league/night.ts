import { show } from '@games/core';
import { fail } from '../errors';
import { sum } from '../figures/figure';
import { addToRecord, averageFor, handicapFor, type Records } from './averages';
import { type CountedGame, countPlace, countTeam, type Opposition } from './lineup';
import { readMatches, type WrittenMatch } from './matches';
import { awardPoints, pointsAtStake } from './points';
import type { NightResult, PlaceResult, SideResult } from './recap';
import type { League } from './rules';
import type { WrittenPlace, WrittenSide } from './sides';
import { at, checkFields } from './where';

interface CountedSide {
  readonly written: WrittenSide;
  readonly opposition: Opposition;
  readonly places: readonly { place: WrittenPlace; average: number | null; games: CountedGame[] }[];
  readonly games: readonly CountedGame[];
}

function oppositionOf(side: WrittenSide, { sides }: WrittenMatch): Opposition {
  if (side.forfeit) return 'forfeited';
  return sides.some((other) => other !== side && !other.forfeit) ? 'team' : 'own-average';
}

function countSide(written: WrittenSide, match: WrittenMatch, records: Records, league: League): CountedSide {
  const opposition = oppositionOf(written, match);
  const places = written.lineup.map((place) => {
    const tonight = averageFor(place, records, league);
    return { place, average: tonight.average, games: countPlace(place, tonight, opposition, league) };
  });
  const games = countTeam(
    written,
    places.map(({ games }) => games),
    match.games,
    league,
  );
  return { written, opposition, places, games };
}

/** Each bowler meets the one in the same place of the other line-up. */
function recapLineup(
  { places, opposition }: CountedSide,
  other: CountedSide | undefined,
  league: League,
): PlaceResult[] {
  return places.map(({ place, average, games }, i) => ({
    name: place.name ?? null,
    average,
    handicap: handicapFor(average, 'bowler', league),
    kinds: place.games.map(({ kind }) => kind),
    // A team known only by its totals has no places, and then nothing is at stake for bowlers.
    ...awardPoints(
      games,
      opposition === 'team' ? (other?.places[i]?.games ?? games) : opposition,
      league.bowlerStakes,
    ),
  }));
}

function recapSide(
  side: CountedSide,
  other: CountedSide | undefined,
  match: WrittenMatch,
  league: League,
): SideResult {
  const { written, opposition, games } = side;
  const lineup = recapLineup(side, other, league);
  const team = awardPoints(
    games,
    opposition === 'team' ? (other as CountedSide).games : opposition,
    league.teamStakes,
  );
  const all = (field: 'points' | 'lost' | 'unearned'): number =>
    team[field] + sum(lineup.map((place) => place[field]));
  // A forfeit loses the points of every place, however few of its bowlers came.
  const forfeited = team.lost + match.places * pointsAtStake(match.games, league.bowlerStakes);
  return {
    team: written.team,
    forfeit: written.forfeit,
    finished: games.map(({ settled }) => settled),
    ...team,
    points: all('points'),
    lost: written.forfeit ? forfeited : all('lost'),
    unearned: all('unearned'),
    lineup,
  };
}

function checkDate(date: unknown): string | null {
  if (date === undefined) return null;
  return typeof date === 'string'
    ? date
    : fail('bad-season', `A date must be a text, not ${show(date)}`, {
        details: { reason: 'not-a-date', given: show(date) },
      });
}

/** Scores a night off the averages that stood before it, and then adds its games to them. */
export function bowlNight(given: unknown, night: number, records: Records, league: League): NightResult {
  const fields = at({ night }, () => checkFields(given, 'A night'));
  const date = at({ night }, () => checkDate(fields.date));
  const written = readMatches(fields.matches, night, league);
  const matches = written.map((match) => {
    const sides = match.sides.map((side) => countSide(side, match, records, league));
    return sides.map((side, i) => recapSide(side, sides[1 - i], match, league));
  });
  for (const { lineup } of written.flatMap(({ sides }) => sides)) {
    for (const place of lineup) addToRecord(place, records);
  }
  return { date, matches };
}
