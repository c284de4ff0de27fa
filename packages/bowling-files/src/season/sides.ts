// Gives each match its length and its line-ups, by what is usual in the league.
import type { Side } from '@games/bowling/league';
import { groupBy, show } from '@games/core';
import { checkLimit } from '../limits';
import { commonest, sum } from '../lists';
import type { Notes } from '../report';
import { forfeits, gamesBegun, isAsWritten, type Line, linesOf, lineupOf, placesIn, sideOf } from './lineups';
import { matchesOf, type TeamRows } from './matches';
import type { NightRows } from './nights';

export interface Match {
  /** For each side, all its lines, and those that are in its line-up. */
  readonly lines: readonly Line[][];
  readonly lineups: readonly Line[][];
  readonly sides: Side[];
}

function numbered<Item>(length: number, itemOf: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, i) => itemOf(i));
}

function warnOfNoScores(side: readonly Line[], date: string | undefined, notes: Notes): void {
  const [{ team, place }] = (side[0] as Line).rows;
  if (!gamesBegun(side) && !side.some(forfeits))
    notes.at(place).warn(`${show(team)} has no scores for ${date}, so that match's points stay open`);
}

/** Each night's matches. */
export function readMatches(nights: readonly NightRows[], notes: Notes): Match[][] {
  const all = nights.map(({ rows }) =>
    matchesOf(rows, notes).map((match) => {
      const lines = linesOf(match);
      const side = lines.find((each) => !isAsWritten(each)) ?? lines[0];
      const [, places, games] =
        /^(\d\d?) ?x ?(\d\d?)$/.exec(side?.[0]?.rows[0].details.matchSize ?? '') ?? [];
      return {
        ...match,
        lines,
        places: Number(places),
        games: Number(games),
        begun: gamesBegun(lines.flat()),
      };
    }),
  );
  checkLimit(
    'games',
    sum(all.flat().map(({ lines, begun, games }) => lines.flat().length * Math.max(begun, games || 0))),
  );
  const full = all.flat().flatMap(({ lines }) => lines.filter((side) => !isAsWritten(side)));
  const sizes = full.flatMap((side) => numbered(gamesBegun(side), (game) => placesIn(side, game).length));
  const usualSize = commonest(sizes.filter(Boolean)) ?? 1;
  const usualGames = commonest(
    all.slice(0, -1).flatMap((matches) => matches.flatMap(({ begun }) => begun || [])),
  );

  return all.map((matches, night) => {
    const isPast = night < all.length - 1;
    const playing = matches.flatMap(({ teams }) => teams);
    const byTeam = groupBy(playing, ([{ team }]) => team);
    return matches.map(({ teams, lines, begun, missing, ...stated }) => {
      if (isPast) for (const side of lines) warnOfNoScores(side, nights[night]?.date, notes);
      // The last night may still be going on, but a team with another match has finished this one.
      const isOver = begun && (isPast || teams.some(([{ team }]) => byTeam.get(team)?.[1]));
      const games = Math.max(
        begun,
        stated.games || (isOver ? 0 : (usualGames ?? teams[0]?.[0].slots.length ?? 0)),
      );
      const present = (side: readonly Line[], game: number): number =>
        isAsWritten(side)
          ? 0
          : placesIn(side, game).filter(({ slots }) => slots[game]?.kind !== 'absent').length;
      const sizes = numbered(games, (game) =>
        Math.max(stated.places || usualSize, ...lines.map((side) => present(side, game))),
      );
      const lineups = lines.map((side) => lineupOf(side, sizes, notes));
      const sides = lines.map((side, i) => sideOf(side, lineups[i] as Line[], games));
      // A slip in a date makes a night of one row, which must not win a bye.
      const [side = []] = lineups;
      const isStray =
        !playing[1] &&
        missing === undefined &&
        !isAsWritten(lines.flat()) &&
        placesIn(side, 0).length < Number(sizes[0]);
      if (isStray)
        notes
          .at((teams[0] as TeamRows)[0].place)
          .error('The night has only a part of one team: check its date or week');
      const team = isStray ? '' : missing;
      return { lines, lineups, sides: team === undefined ? sides : [...sides, { team }] };
    });
  });
}
