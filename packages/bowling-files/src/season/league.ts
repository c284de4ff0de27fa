import type {
  LeagueBowler,
  LeagueRules,
  Night,
  Season,
  SeasonProblem,
  Standings,
} from '@games/bowling/league';
import { partialStandings, standings } from '@games/bowling/league';
import { groupBy, show } from '@games/core';
import { refuse } from '../errors';
import { defined } from '../lists';
import type { Source } from '../open/sheet';
import { YES } from '../read/cells';
import { doubtNames, keyOf, Names } from '../read/names';
import type { Table } from '../read/table';
import { checkOptions, type FileOptions, readSource } from '../reading';
import type { Notes, Report } from '../report';
import { doubtAverages, doubtRules } from './doubts';
import { forfeits } from './lineups';
import { type NightRows, nightsOf } from './nights';
import { type LeagueRow, leagueRow } from './row';
import { type Match, readMatches } from './sides';

/** The options of `readLeague`. */
export interface LeagueOptions extends FileOptions {
  /** As `standings` takes them. */
  readonly rules?: LeagueRules | undefined;
  /** What is known of bowlers from before the sheet, as `standings` takes it. The sheet's entering averages come first. */
  readonly bowlers?: readonly LeagueBowler[] | undefined;
}

/** A league sheet, read and worked out. */
export interface League extends Report {
  /** What was written. While there are `errors` it has problems, so that only `partialStandings` takes it. */
  season: Season;
  standings: Standings;
}

function checkTables(tables: readonly Table[], titles: string[]): void {
  const headed = tables.filter(({ header, played }) => header && played.length);
  const example = 'Week, Team, Opponent, Bowler, Game 1, Game 2, Game 3';
  if (!headed.length)
    refuse('not-a-league', 'no-header', `A league sheet needs a header, such as ${example}`);
  const withTeams = headed.filter(({ at }) => at.has('team'));
  if (withTeams.some(({ at }) => at.has('name'))) return;
  const [reason, lacking] = withTeams.length ? ['no-bowlers', "the bowler's name"] : ['no-teams', 'the team'];
  refuse('not-a-league', reason, `A league sheet needs a column for ${lacking}`, {
    option: 'columns',
    titles,
  });
}

/** Each is spelt as the sheet spells them. */
function bowlersOf(rows: readonly LeagueRow[], known: readonly LeagueBowler[]): LeagueBowler[] {
  const bowlers = new Map(known.map((bowler) => [keyOf(bowler.name), bowler]));
  for (const [name, own] of groupBy(rows, ({ name = '' }) => name)) {
    const enteringAverage = own.map((row) => row.enteringAverage).find((each) => typeof each === 'number');
    const before = bowlers.get(keyOf(name));
    if (name && (before || enteringAverage !== undefined))
      bowlers.set(keyOf(name), { ...before, name, ...defined({ enteringAverage }) });
  }
  return [...bowlers.values()];
}

/** Reports each of the season's problems at its line, unless it follows from an error that has been reported. */
function reportProblems(problems: readonly SeasonProblem[], nights: readonly Match[][], notes: Notes): void {
  const byPlace = groupBy(problems, ({ path }) => `${path.slice(0, 7)}`);
  for (const [{ path, message, code, details, bowler }] of byPlace.values() as Iterable<[SeasonProblem]>) {
    const [, night = -1, , index = -1, side = 0, , line = -1] = path as number[];
    const match = nights[night]?.[index];
    if (!match) refuse(code === 'too-large' ? code : 'bad-file', details.reason, message);
    const rows = (match.lineups[side]?.[line] ?? match.lines[side]?.[0])?.rows;
    const causes =
      details.reason === 'places-missing' ? match.lines.flat().flatMap(({ rows }) => rows) : rows;
    if (!rows || causes?.some(({ hasError }) => hasError)) continue;
    const noAverage = `${show(bowler)} is ${details.kind} and has no average: give one in a column called Average`;
    const option = details.reason === 'vacancy-score-needed' ? 'rules' : undefined;
    notes.at(rows[0].place).error(details.reason === 'no-average' ? noAverage : message, option);
  }
}

function nightOf({ date, rows }: NightRows, matches: readonly Match[] = []): Night {
  const part = rows.find(({ details }) => details.part)?.details.part;
  const [rollOff, makeUp] = (['rollOff', 'makeUp'] as const).map(
    (role) => rows.some(({ details }) => YES.test(details[role] ?? '')) || undefined,
  );
  return defined({ date, part, rollOff, makeUp, matches: matches.map(({ sides }) => sides) });
}

/**
 * The season in a league sheet, and its standings. A bad row holds its match's points open, and costs nobody else their games.
 * @example
 * const { standings } = readLeague('Week,Team,Lane,Bowler,Game 1,Game 2\n1,Owls,3,Ann,150,160\n1,Pins,4,Bo,140,165');
 * standings.teams.map(({ name, won }) => [name, won]); // => [['Owls', 2], ['Pins', 1]]
 */
export function readLeague(source: Source, options?: LeagueOptions): League {
  const given = checkOptions(options, 'rules', 'bowlers');
  const { rules: own, bowlers: known = [] } = options ?? {};
  // Bad rules are refused before a long file is read.
  standings({ rules: own, bowlers: known, nights: [] });
  const read = readSource(source, given, own?.variant, checkTables);
  const { variant, notes } = read;
  const [rules, teams] = [variant ? { ...own, variant } : own, new Names()];
  const all = read.entries.map((entry) => leagueRow(entry, teams, read));
  const rows = all.filter(({ slots, team, hasError }) => slots.length && (team || hasError));
  const nights = nightsOf(rows, read.layout.dates).filter(({ rows }) =>
    rows.some(({ slots, details }) =>
      slots.some(({ kind }) => kind !== 'missed' && (kind !== 'vacant' || details.matchSize)),
    ),
  );
  const matches = readMatches(nights, notes);
  const season = {
    rules,
    bowlers: bowlersOf(all, known ?? []),
    nights: nights.map((each, i) => nightOf(each, matches[i])),
  };
  const { problems, ...result } = partialStandings(season);
  reportProblems(problems, matches, notes);

  const counted = matches
    .flat()
    .flatMap(({ lines, lineups }) => [...lineups.flat(), ...lines.flat().filter(forfeits)]);
  const used = new Set(counted.flatMap(({ rows }) => rows));
  for (const row of all.filter((row) => !used.has(row) && !row.hasError))
    notes.at(row.place).skip(row.slots.length ? 'In no line-up' : 'On the roster');
  doubtNames(rows, 'team', notes);
  doubtAverages(rows, notes);
  doubtRules(rows, result, rules, notes);
  return { season, standings: result, ...read.report(nights.length > 0) };
}
