// What a secretary keeps. It has a season's fields, so a problem's path leads to the cell at fault.
import {
  type LeagueBowler,
  type LeagueRules,
  type LeagueTeam,
  type PartialStandings,
  partialStandings,
  type Season,
} from '@games/bowling/league';
import type { DateOrder, FileOptions, Layout, Sheet } from '@games/bowling-files';
import type { Path } from '@games/core';
import type { Draft } from 'immer';
import { type LeagueNight, withParts } from './nights';

export interface Team extends LeagueTeam {
  /** Out of new weeks, but still listed: past results rest on the figures that it came with. */
  readonly hasLeft?: boolean | undefined;
}

export interface Member extends LeagueBowler, Pick<Team, 'hasLeft'> {
  /** A substitute has none. A team's first members are its usual line-up. */
  readonly team?: string | undefined;
}

/** A file, with what its keeper has said about it. */
export interface OpenedFile {
  readonly name: string;
  readonly sheets: readonly Sheet[];
  readonly choices: FileOptions;
}

/** A figure that was mistyped is kept as its text, for the library to refuse. */
export interface League {
  readonly name: string;
  readonly rules: LeagueRules;
  readonly teams: readonly Team[];
  readonly bowlers: readonly Member[];
  readonly nights: readonly LeagueNight[];
  /** The size of a new week's line-ups, and the length of its matches. */
  readonly places: number;
  readonly games: number;
  readonly firstLane?: number | undefined;
  readonly dates?: DateOrder | undefined;
  /** Those that the keeper has corrected, newest first. */
  readonly layouts: readonly Layout[];
  /** A file that the nights cannot stand for: it has no teams, or the first version of this page stored it. */
  readonly file?: OpenedFile | undefined;
  /** Whether the keeper has yet to see what became of that version's file. */
  readonly isConverted?: boolean | undefined;
  /** What its migration found, until the keeper has seen it. */
  readonly toCheck?: readonly string[] | undefined;
}

export interface Shelf {
  readonly league: League | null;
  /** The one that it took the place of. */
  readonly replaced: League | null;
}

/** Makes a change that Undo takes back as one. */
export type Edit = <Result>(change: (league: Draft<League>) => Result) => Result;

export const NEW_LEAGUE: League = {
  name: 'My league',
  rules: {},
  teams: [],
  bowlers: [],
  nights: [],
  places: 4,
  games: 3,
  layouts: [],
};

export function seasonOf({ rules, teams, bowlers, nights }: League): Season {
  const hasHandicap = (rules.handicap?.basis ?? rules.handicap?.percent) !== undefined;
  return {
    rules: hasHandicap ? rules : { ...rules, handicap: undefined },
    teams: teams.map(({ hasLeft: _, ...team }) => team),
    bowlers: bowlers.map(({ team: _, hasLeft: __, ...bowler }) => bowler),
    nights: withParts(nights),
  };
}

const worked = new WeakMap<League, PartialStandings>();

export function resultsOf(league: League): PartialStandings {
  if (!worked.has(league)) worked.set(league, partialStandings(seasonOf(league)));
  return worked.get(league) as PartialStandings;
}

/** A problem above a match, as in the rules, leaves the tables empty. */
export function isHeldBack({ problems }: PartialStandings): boolean {
  return problems.some(({ path }) => path[2] !== 'matches' || path.length < 4);
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((key, i) => path[i] === key);
}

type Holder = Record<string | number, unknown>;

export function valueAt(league: League, path: Path): unknown {
  return path.reduce<unknown>((holder, key) => (holder as Holder | undefined)?.[key], league);
}

/** `undefined` takes the field away. Someone who carries no figure has no `carried`. */
export function setAt(holder: object, [key = '', ...rest]: Path, value: unknown): void {
  const fields = holder as Holder;
  if (rest.length) {
    fields[key] ??= {};
    setAt(fields[key] as object, rest, value);
    if (key === 'carried' && !Object.keys(fields[key] as object).length) delete fields[key];
  } else if (value === undefined) delete fields[key];
  else fields[key] = value;
}
