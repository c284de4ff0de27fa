// Until version 3, bowlers always met as they were listed. This is kept only to say which results have changed.
import type { LeagueRules, PlaceResult, SideResult } from '@games/bowling/league';

/** Each place's pins with handicap, and whether nobody came for it. */
type Lineup = readonly { readonly pins: number; readonly isMissing: boolean }[];

/** Each game's line-up, in which a substitute has the place of the one who left. */
function lineupsOf({ lineup, games }: SideResult): Lineup[] {
  let places: PlaceResult[] = lineup.filter(({ kinds }) => kinds[0] !== 'out');
  return games.map((_, game) => {
    const substitutes = lineup.filter((row) => row.kinds[game] !== 'out' && !places.includes(row));
    places = places.flatMap((row) => (row.kinds[game] === 'out' ? (substitutes.shift() ?? []) : row));
    return places.map((row) => ({
      pins: Number(row.games[game]),
      isMissing: /absent|vacant/.test(`${row.kinds[game]}`),
    }));
  });
}

/** Nothing unless the same places were missing throughout. */
function seriesOf([first = [], ...rest]: Lineup[]): Lineup {
  if (rest.some((lineup) => lineup.some(({ isMissing }, i) => isMissing !== first[i]?.isMissing))) return [];
  return first.map((place, i) => ({
    ...place,
    pins: rest.reduce((all, lineup) => all + Number(lineup[i]?.pins), place.pins),
  }));
}

/** How many more places the first team won as they were listed than it does now. `lead` is the team's own. */
function gain(own: Lineup = [], other: Lineup = [], lead: number): number {
  const [ours = [], theirs = []] = [own, other].map((lineup) => lineup.filter(({ isMissing }) => !isMissing));
  if (own.length !== other.length || ours.length !== theirs.length) return 0;
  const margin = (a: Lineup, b: Lineup): number =>
    a.reduce(
      (all, { pins, isMissing }, i) =>
        all + Math.sign(isMissing && b[i]?.isMissing ? lead : pins - Number(b[i]?.pins)),
      0,
    );
  return (margin(own, other) - margin(ours, theirs) - (own.length - ours.length) * Math.sign(lead)) / 2;
}

export function pointsAsListed(sides: readonly SideResult[], { points }: LeagueRules): number[] {
  const [own, other] = sides;
  if (!own || !other || own.open) return sides.map((side) => side.points);
  const [ours, theirs] = [lineupsOf(own), lineupsOf(other)];
  const isMet = own.games.map((_, game) => !own.forfeited[game] && !other.forfeited[game]);
  const games = own.games.reduce(
    (all, pins, i) => all + (isMet[i] ? gain(ours[i], theirs[i], pins - Number(other.games[i])) : 0),
    0,
  );
  const series = isMet.every(Boolean) ? gain(seriesOf(ours), seriesOf(theirs), own.total - other.total) : 0;
  const more = games * (points?.bowlerGame ?? 0) + series * (points?.bowlerSeries ?? 0);
  return [own.points + more, other.points - more];
}
