// Who met whom on one night.
import { groupBy, show } from '@games/core';
import { YES } from '../read/cells';
import type { Notes } from '../report';
import { BYE, type LeagueRow } from './row';

/** One team's rows in one match. */
export type TeamRows = readonly [LeagueRow, ...LeagueRow[]];

export interface MatchRows {
  readonly teams: readonly TeamRows[];
  /** An opponent that has no rows. Its name is empty if the sheet does not tell it. */
  readonly missing?: string | undefined;
}

/** Teams meet on a pair of lanes: an odd one, and the next. */
function pairOf({ details: { lane, match } }: LeagueRow): string | undefined {
  const number = lane?.match(/\d+/);
  return match ?? (number ? `${Math.ceil(Number(number) / 2)}` : undefined);
}

function teamsIn(rows: readonly LeagueRow[]): TeamRows[] {
  return [...groupBy(rows, ({ team }) => team).values()] as unknown as TeamRows[];
}

/** Gives what is the same for all rows of a match. A row that names no opponent has its team's. */
function matchKeys(rows: readonly LeagueRow[]): (row: LeagueRow) => string {
  const opponents = new Map(
    rows.flatMap(({ team, opponent }) => (opponent ? [[opponent, team] as const] : [])),
  );
  for (const { team, opponent } of rows) if (opponent) opponents.set(team, opponent);
  const pairs = new Map(rows.filter(pairOf).map((row) => [row.team, pairOf(row)]));
  return (row) => {
    const { team, opponent = opponents.get(team), details } = row;
    return JSON.stringify(
      opponent ? [[team, opponent].sort(), details.match] : [pairOf(row) ?? pairs.get(team)],
    );
  };
}

/** A team alone has a bye. A team whose opponent cannot be made out keeps its games, and wins nothing. */
export function matchesOf(all: readonly LeagueRow[], notes: Notes): MatchRows[] {
  // Where teams move on after each game, a pair of lanes sees several matches.
  const byGame = (match: LeagueRow[]): LeagueRow[][] =>
    teamsIn(match).length > 2 && pairOf(match[0] as LeagueRow)
      ? [...groupBy(match, ({ details }) => details.gameNumber).values()]
      : [match];
  const matches = [...groupBy(all, matchKeys(all)).values()].flatMap(byGame);
  const isAlone = (match: LeagueRow[]): boolean =>
    match.every(({ team, opponent }) => team === match[0]?.team && !opponent);
  const byes = groupBy(matches.filter(isAlone), ([first]) => first?.details.gameNumber);
  // Matches that are numbered with no gap may be byes on purpose.
  const areNumbered = all.every(({ details }) => Number(details.match) <= matches.length);

  return matches.flatMap((match) => {
    const teams = teamsIn(match.filter(({ team, hasError }) => hasError || !BYE.test(team)));
    const { team, opponent, place, details } =
      match.find(({ opponent }) => opponent !== undefined) ?? (match[0] as LeagueRow);
    const isOdd =
      isAlone(match) &&
      !details.variant &&
      (byes.get(details.gameNumber)?.[1] || YES.test(details.makeUp ?? ''));
    notes.at(place);
    if (teams.length > 2 || (teams[0] && isOdd && !areNumbered)) {
      const advice = 'give each team an opponent or Bye, or a lane that only its opponent is paired with';
      notes.error(`It is not clear who met whom: ${advice}`, teams[1] && 'columns');
      return teams.map((rows) => ({ teams: [rows], missing: '' }));
    }
    if (isOdd) notes.warn('More than one team has a bye that night, or a make-up has one team');
    const missing = teams[1] || BYE.test(opponent ?? '') || BYE.test(team) ? undefined : opponent;
    const advice = 'For a forfeit, give it a row with Forfeit as the bowler';
    if (missing && team)
      notes.error(`${show(team)} met ${show(missing)}, which has no rows for that match. ${advice}`);
    return teams[0] ? { teams, missing } : [];
  });
}
