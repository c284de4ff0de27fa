// Who met whom on one night.
import { groupBy } from '../lists';
import { type Problems, quote } from '../problems';
import { isBye, type LeagueRow } from './row';

/** One team's rows on one night. */
export type TeamRows = readonly [LeagueRow, ...LeagueRow[]];

function detailOf(team: TeamRows, detail: 'opponent' | 'lane' | 'match'): string | undefined {
  return team.find((row) => row[detail])?.[detail];
}

/** Teams meet on a pair of lanes: an odd one, and the next. */
function pairOf(team: TeamRows): string | undefined {
  const lane = detailOf(team, 'lane')?.match(/\d+/);
  return detailOf(team, 'match') ?? (lane ? `${Math.ceil(Number(lane) / 2)}` : undefined);
}

/** The same for both teams of a match. */
function matchKeys(teams: readonly TeamRows[]): (team: TeamRows) => string {
  const namedBy = new Map(teams.map((team) => [detailOf(team, 'opponent'), team[0].team]));
  return (team) => {
    const [{ team: name }] = team;
    const opponent = detailOf(team, 'opponent') ?? namedBy.get(name);
    return JSON.stringify(opponent ? [name, opponent].sort() : (pairOf(team) ?? null));
  };
}

function faultOf(match: readonly TeamRows[]): string | undefined {
  const [team] = match as [TeamRows];
  const opponent = detailOf(team, 'opponent');
  if (match.length > 2)
    return 'It is not clear who met whom: give each team an opponent, or a lane that only its opponent is paired with';
  if (match.length === 2 || !opponent || isBye(opponent)) return undefined;
  return `${quote(team[0].team)} met ${quote(opponent)}, which has no rows for that match. For a forfeit, give it a row with Forfeit as the bowler`;
}

/** A match that cannot be made out is reported and left out. A team alone has a bye. */
export function matchesOf(rows: readonly LeagueRow[], problems: Problems): TeamRows[][] {
  const teams = [...groupBy(rows, ({ team }) => team).values()].filter(
    ([row]) => !isBye(row?.team ?? ''),
  ) as unknown as TeamRows[];
  return [...groupBy(teams, matchKeys(teams)).values()].filter((match) => {
    const fault = faultOf(match);
    problems.place = (match[0] as TeamRows)[0].place;
    if (fault) problems.error(fault, match.length > 2 ? 'columns' : undefined);
    return !fault;
  });
}
