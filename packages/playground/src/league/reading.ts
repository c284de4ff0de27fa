// What the page shows of a file: its league, or its bowlers alone, or why it shows neither.
import { type NightResult, standings } from '@games/bowling/league';
import {
  bowlersTable,
  type FileBowler,
  isRulesError,
  type League,
  type LeagueOptions,
  type Report,
  type RulesError,
  readLeague,
  readScores,
  scoresTable,
  type Table,
  teamsTable,
} from '@games/bowling-files';
import { rulesOf } from './rules';
import type { Opened } from './save';

export interface Game {
  readonly night: string | null;
  readonly score: number;
}

export interface Results extends Report {
  readonly teams?: Table;
  readonly nights?: readonly NightResult[];
  readonly bowlers: Table;
  /** A bowler's finished games, oldest first. */
  gamesOf(name: string): Game[];
}

export interface Reading {
  readonly results?: Results;
  readonly refusal?: RulesError;
  /** Why the rules as they are typed cannot be used. */
  readonly badRules?: string;
}

function leagueGames(nights: readonly NightResult[], name: string): Game[] {
  return nights.flatMap(({ date, matches }) =>
    matches
      .flat()
      .flatMap(({ lineup }) => lineup.filter((place) => place.name === name))
      .flatMap(({ scores, kinds }) => scores.filter((_, i) => kinds[i] === 'bowled'))
      .map((score) => ({ night: date, score })),
  );
}

function ownGames(bowlers: readonly FileBowler[], name: string): Game[] {
  const finished = bowlers.find((bowler) => bowler.name === name)?.games.filter(({ over }) => over) ?? [];
  const games = finished.map(({ night, total }) => ({ night, score: total }));
  // Some keep their newest night on top.
  const isDated = games.every(({ night }) => /^\d{4}-/.test(`${night}`));
  return isDated ? games.sort((a, b) => `${a.night}`.localeCompare(`${b.night}`)) : games;
}

function leagueIn(sheets: Opened['sheets'], options: LeagueOptions): League | undefined {
  try {
    return readLeague(sheets, options);
  } catch (error) {
    if (isRulesError(error) && error.code === 'not-a-league') return undefined;
    throw error;
  }
}

function resultsOf({ sheets, columns, ten, variant, figures }: Opened): Results {
  const options = { columns, ten: ten === 'not sure' ? undefined : ten };
  const rules = rulesOf(figures, variant);
  const league = leagueIn(sheets, { ...options, rules });
  if (league?.standings.teams.length) {
    const { teams, bowlers, nights } = league.standings;
    return {
      ...league,
      nights,
      teams: teamsTable(teams),
      bowlers: bowlersTable(bowlers),
      gamesOf: (name) => leagueGames(nights, name),
    };
  }
  const scores = readScores(sheets, { ...options, variant, handicap: rules.handicap });
  // If there are teams but no match could be made out, the league's errors say why.
  const { errors } = league ?? scores;
  return {
    ...scores,
    errors,
    bowlers: scoresTable(scores.bowlers),
    gamesOf: (name) => ownGames(scores.bowlers, name),
  };
}

function refusalOf(attempt: () => unknown): RulesError | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (isRulesError(error)) return error;
    throw error;
  }
}

export function read(opened: Opened): Reading {
  const badRules = refusalOf(() =>
    standings({ rules: rulesOf(opened.figures, opened.variant), nights: [] }),
  )?.message;
  if (badRules) return { badRules };
  let results: Results | undefined;
  const refusal = refusalOf(() => {
    results = resultsOf(opened);
  });
  return { results, refusal };
}
