// What a file holds: a season, or bowlers alone, or nothing that can be read.
import { checkSeason, type Season } from '@games/bowling/league';
import {
  type FileBowler,
  type FileOptions,
  isRulesError,
  type Layout,
  type Report,
  type RulesError,
  readLeague,
  readScores,
} from '@games/bowling-files';
import { castDraft, type Draft, produce } from 'immer';
import { type League, type OpenedFile, resultsOf, seasonOf } from '../league';
import { type List, namesIn, namesOf, speller } from '../setup/roster';

const LAYOUTS_KEPT = 10;

export interface Reading {
  readonly report?: Report;
  readonly season?: Season;
  /** Of a file that has no matches. */
  readonly bowlers?: readonly FileBowler[];
  readonly refusal?: RulesError;
  /** Whether no title told which columns are games, so that they are the reader's suggestion. */
  readonly isSuggested?: boolean;
}

function attempt(read: () => Reading): Reading {
  try {
    return read();
  } catch (error) {
    if (isRulesError(error)) return { refusal: error };
    throw error;
  }
}

/** With the league's spelling of each name that it knows. */
function respelt(season: Season, league: League): Season {
  return produce(season, ({ nights, bowlers = [] }) => {
    const sides = nights.flatMap(({ matches }) => matches.flat());
    const spellerOf = (list: List, more: string[] = []): ((name: string) => string) =>
      speller(namesOf(league, list), [...namesIn(sides, list), ...more]);
    const [team, bowler] = [
      spellerOf('teams'),
      spellerOf(
        'bowlers',
        bowlers.map(({ name }) => name),
      ),
    ];
    for (const side of sides) side.team = team(side.team);
    for (const each of [...bowlers, ...sides.flatMap(({ lineup = [] }) => lineup)])
      if (each.name) each.name = bowler(each.name);
  });
}

/** The league lends its rules, and the averages that the file's absentees need. */
function readAsChosen(sheets: OpenedFile['sheets'], choices: FileOptions, league: League): Reading {
  const all = seasonOf(league).rules;
  const rules = checkSeason({ rules: all, nights: [] }).length ? { variant: all?.variant } : all;
  const known = resultsOf(league).bowlers;
  // As carried games, so that they are not taken for the file's entering averages.
  const bowlers = known.flatMap(({ name, average }) =>
    average === null ? [] : { name, carried: { totalPins: average, games: 1 } },
  );
  const asLeague = attempt(() => {
    const { season, standings: _, ...report } = readLeague(sheets, { ...choices, rules, bowlers });
    return { report, season: respelt(season, league) };
  });
  if (
    asLeague.refusal
      ? asLeague.refusal.code !== 'not-a-league'
      : asLeague.season?.nights.some(({ matches }) => matches.length)
  )
    return asLeague;
  return attempt(() => {
    const { per, ...handicap } = rules?.handicap ?? {};
    const own = 'basis' in handicap && per !== 'team' ? (handicap as never) : undefined;
    const { bowlers, ...report } = readScores(sheets, { ...choices, variant: rules?.variant, handicap: own });
    // If there are teams but no match could be made out, the league's errors say why.
    return { bowlers, report: { ...report, errors: asLeague.report?.errors ?? report.errors } };
  });
}

/** What the file leaves in doubt is read by the reader's suggestion, and in the league's order of day and month. */
export function readFile(file: OpenedFile, league: League): Reading {
  const { sheets, choices } = file;
  const reading = readAsChosen(sheets, choices, league);
  const again = (more: FileOptions): Reading =>
    readFile({ ...file, choices: { ...choices, ...more } }, league);
  // It can still start a league of its own.
  if (reading.refusal?.details.reason === 'other-variant' && league.rules.variant)
    return readFile(file, { ...league, rules: {} });
  const columns = reading.refusal?.suggestion;
  if (columns && !choices.columns?.score && !choices.columns?.game)
    return { ...again({ columns }), isSuggested: true };
  const isOrderShown = choices.dates ?? reading.report?.layout.dates;
  return league.dates && !isOrderShown ? again({ dates: league.dates }) : reading;
}

export function remember(league: Draft<League>, { dates: _, ...layout }: Layout): void {
  const titlesOf = ({ tables }: Layout): string =>
    JSON.stringify(tables.map(({ columns }) => columns.map(({ title }) => title)));
  // One without titles would fit any file.
  if (!layout.tables.every(({ header }) => header)) return;
  const others = league.layouts.filter((each) => titlesOf(each) !== titlesOf(layout));
  const layouts = [castDraft(layout), ...others].slice(0, LAYOUTS_KEPT);
  if (JSON.stringify(layouts) !== JSON.stringify(league.layouts)) league.layouts = layouts;
}

/** A layout fits the files that have its titles. */
export function rememberedLayout(file: OpenedFile, league: League): Layout | undefined {
  return league.layouts.find((layout) => readFile({ ...file, choices: { layout } }, league).report);
}
