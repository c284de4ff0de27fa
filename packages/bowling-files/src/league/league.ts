import { isRulesError } from '@games/bowling';
import {
  type LeagueBowler,
  type LeagueRules,
  type Season,
  type Side,
  type Standings,
  standings,
} from '@games/bowling/league';
import { readOptions } from '@games/core';
import { readEntries, within } from '../entries';
import { reject } from '../errors';
import { commonest, groupBy } from '../lists';
import { isVacancy, Names } from '../names';
import { FILE_OPTIONS, type FileOptions, startReading } from '../options';
import type { Problems, Report } from '../problems';
import type { Source } from '../sheet';
import { matchesOf } from './matches';
import { nightsOf } from './nights';
import { checkLeagueColumns, type LeagueRow, leagueRow } from './row';
import { gamesBegun, isFilled, placesOf, sideOf } from './sides';

/** The options of `readLeague`. */
export interface LeagueOptions extends FileOptions {
  /** As `standings` takes them. */
  readonly rules?: LeagueRules | undefined;
}

/** A league sheet, read and worked out. */
export interface League extends Report {
  /** What `standings` takes, and what it gives. */
  season: Season;
  standings: Standings;
}

interface Match {
  readonly sides: readonly Side[];
  readonly rows: readonly LeagueRow[];
}

interface Night {
  readonly date: string | undefined;
  matches: Match[];
}

const MOST_MATCHES_LEFT_OUT = 20;

function readNights(rows: readonly LeagueRow[], problems: Problems): Night[] {
  const nights = nightsOf(rows).map(({ date, rows }) => ({
    date,
    matches: matchesOf(rows, problems).map((match) => match.map(placesOf)),
  }));
  const sizeOf = (places: readonly LeagueRow[]): number => places.filter(isFilled).length;
  const usualSize =
    commonest(nights.flatMap(({ matches }) => matches.flat().map(sizeOf)).filter(Boolean)) ?? 1;
  const earlier = nights
    .slice(0, -1)
    .flatMap(({ matches }) => matches.map((match) => gamesBegun(match.flat())));
  const usualGames = commonest(earlier.filter(Boolean)) ?? (rows[0] as LeagueRow).slots.length;
  return nights.map(({ date, matches }, night) => ({
    date,
    matches: matches.map((match) => {
      const begun = gamesBegun(match.flat());
      // The last night may still be going on.
      const games = night < nights.length - 1 && begun ? begun : Math.max(begun, usualGames);
      const size = Math.max(usualSize, ...match.map(sizeOf));
      return { sides: match.map((places) => sideOf(places, size, games, problems)), rows: match.flat() };
    }),
  }));
}

function enteringAverages(rows: readonly LeagueRow[]): LeagueBowler[] {
  const entering = rows.filter(({ name, enteringAverage }) => enteringAverage && !isVacancy(name));
  return Array.from(
    groupBy(entering, ({ name }) => name),
    ([name, [first]]) => ({ name, enteringAverage: first?.enteringAverage }),
  );
}

/** A match that cannot have happened is reported at its line and left out, so that the rest can be seen. */
function workOut(
  nights: readonly Night[],
  rest: Omit<Season, 'nights'>,
  problems: Problems,
): Pick<League, 'season' | 'standings'> {
  for (let leftOut = 0; ; leftOut++) {
    const season = {
      ...rest,
      nights: nights.map(({ date, matches }) => ({ date, matches: matches.map(({ sides }) => sides) })),
    };
    try {
      return { season, standings: standings(season) };
    } catch (error) {
      if (!isRulesError(error)) throw error;
      const night = nights[(error.night ?? 0) - 1];
      const rows = night?.matches.flatMap(({ rows }) => rows).filter(({ team }) => team === error.team) ?? [];
      const row = rows.find(({ name }) => name === error.bowler) ?? rows[0];
      if (!night || !row) throw error;
      const cause =
        error.code === 'no-average'
          ? error.message.replace(/: give .*/, ': give one in a column called Average')
          : error.message;
      if (leftOut === MOST_MATCHES_LEFT_OUT)
        reject(`${cause}. More than 20 matches have such faults`, row.place);
      problems.place = row.place;
      problems.error(`${cause}. The match is left out`);
      night.matches = night.matches.filter(({ rows }) => !rows.includes(row));
    }
  }
}

/** The rules set a vacancy's score and the handicaps, whatever the sheet says. */
function warnOfRules(
  rows: readonly LeagueRow[],
  { nights }: Standings,
  rules: LeagueRules | undefined,
  problems: Problems,
): void {
  const vacancy = nights
    .flatMap(({ matches }) => matches.flat())
    .flatMap(({ lineup }) => lineup)
    .find(({ name }) => name === null)?.scores[0];
  for (const { slots, handicap, place } of rows) {
    problems.place = place;
    if (Number(handicap) && !rules?.handicap)
      problems.warn('The sheet has handicaps, but the rules have none, so the league is scratch', 'rules');
    if (vacancy && slots.some((slot) => slot.kind === 'vacant' && (slot.score ?? vacancy) !== vacancy)) {
      problems.warn(
        `A vacancy counts as the rules' vacancyScore of ${vacancy}, not as the sheet says`,
        'rules',
      );
    }
  }
}

/**
 * The season in a league sheet, and its standings. A bad row or match is reported and costs no other.
 * @example
 * const { standings } = readLeague('Week,Team,Lane,Bowler,Game 1,Game 2\n1,Owls,3,Ann,150,160\n1,Pins,4,Bo,140,165');
 * standings.teams.map(({ name, won }) => [name, won]); // => [['Owls', 2], ['Pins', 1]]
 */
export function readLeague(source: Source, options?: LeagueOptions): League {
  const given = readOptions(options, ...FILE_OPTIONS, 'rules');
  const rules = options?.rules;
  // Bad rules are refused before a long file is read.
  standings({ rules, nights: [] });
  const reading = startReading(given, rules?.variant);
  const { problems } = reading;
  const teams = new Names();
  const rows: LeagueRow[] = [];
  const titles = readEntries(source, reading, {
    table: checkLeagueColumns,
    entry: (entry, place) => problems.guard(() => rows.push(leagueRow(entry, place, teams))),
  });
  const league = within(undefined, () =>
    workOut(
      rows.length ? readNights(rows, problems) : [],
      { rules, bowlers: enteringAverages(rows) },
      problems,
    ),
  );
  if (!league.season.nights.length && !problems.errors.length) reject('The file has no games');
  warnOfRules(rows, league.standings, rules, problems);
  return { ...league, errors: problems.errors, warnings: problems.warnings, titles };
}
