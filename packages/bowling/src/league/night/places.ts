// Who meets whom for the bowlers' points.
import { type Counted, together } from './counting';
import { type Stakes, type Verdicts, verdictOf } from './points';

/** The games of each place of a line-up, whoever bowled them. */
export type Places = readonly (readonly Counted[])[];

/** With as many missing on each side, those who came meet in order, and so do the missing. Otherwise places meet. */
function opponentsOf(own: readonly Counted[], other: readonly Counted[]): readonly (Counted | undefined)[] {
  const missing = other.filter(({ missed }) => missed);
  if (!missing.length || own.filter(({ missed }) => missed).length !== missing.length) return other;
  const came = other.filter(({ missed }) => !missed);
  return own.map(({ missed }) => (missed ? missing : came).shift());
}

function isMissedForPart(games: readonly Counted[]): boolean {
  return games.some(({ missed }) => missed !== games[0]?.missed);
}

export function judgePlaces(own: Places, other: Places, team: Verdicts, stakes: Stakes): Verdicts[] {
  // A league with no points for bowlers has no rule for who meets whom.
  const meet: typeof opponentsOf = stakes.game || stakes.series ? opponentsOf : (_, listed) => listed;
  const inGame = (places: Places, game: number): Counted[] => places.map((games) => games[game] as Counted);
  const met = team.games.map((_, game) => meet(inGame(own, game), inGame(other, game)));
  const [ownSeries, otherSeries] = [own.map(together), other.map(together)];
  const metForSeries = [...own, ...other].some(isMissedForPart) ? otherSeries : meet(ownSeries, otherSeries);
  return own.map((games, place) => ({
    games: games.map((game, i) => verdictOf(game, met[i]?.[place], team.games[i])),
    series: verdictOf(ownSeries[place] as Counted, metForSeries[place], team.series),
  }));
}
