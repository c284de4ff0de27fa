// What a secretary writes down. A field that is added here is typed and checked.
import { isFields } from '@games/core';
import type { Bowled } from '../../input/bowled';
import { checkFigure, checkHandicap, MAX_LINEUP } from '../../input/figures';
import {
  type Checked,
  type Field,
  flag,
  list,
  optional,
  pins,
  points,
  record,
  sequence,
  value,
  type Written,
  whole,
} from './fields';
import { type Game, type LeagueGame, readBowlerGame, readTeamGame } from './games';
import { nameOf } from './names';
import { refuseSeason } from './refusals';
import { type LeagueRules, RULES } from './rules';
import { MAX_GAMES, MAX_GAMES_A_MATCH } from './size';
import { attempt, type Where } from './where';

const PLACE = {
  name: optional(nameOf('bowler')),
  /** One for each game of the match. An empty list says that all are still to come. */
  scores: list(value<LeagueGame, Game>(readBowlerGame), MAX_GAMES_A_MATCH, 'scores', 'game'),
  /** Sets the average for this match: the bowler's, or that of a row which is only a vacancy. */
  average: optional(pins('The average')),
  /** Sets the handicap for this match, whatever the rules say. It may be negative. */
  handicap: optional(value<number>((given, { reading }) => checkHandicap(given, reading.perfect))),
};

/** A row of a line-up. It needs no name while its games are only vacant or still to come. */
export interface Place extends Written<typeof PLACE> {}
export type CheckedPlace = Checked<typeof PLACE>;

const SIDE = {
  team: nameOf('team'),
  lineup: optional(list(record<typeof PLACE, Place>(PLACE, 'A place in a line-up'), MAX_LINEUP)),
  /** In place of `lineup`: each game's scratch total, or its rolls as in Baker. A game still to come is `[]`. */
  scores: optional(list(value<number | Bowled, Game>(readTeamGame), MAX_GAMES_A_MATCH, 'scores', 'game')),
  /** Beside `scores`: the team's handicap a game. */
  handicap: optional(
    value<number>((given, { reading }) => checkHandicap(given, reading.perfect * MAX_LINEUP)),
  ),
  forfeit: optional(flag()),
};

/** A team in a match: with its line-up, known only by its own games and its handicap a game, or forfeiting. */
export interface Side extends Written<typeof SIDE> {}
export type CheckedSide = Checked<typeof SIDE>;

/** Two of these, or one for a bye. A match that is refused has none. */
export function matchOf<Given, Sound>(
  side: Field<Given, Sound>,
): Field<readonly Given[], { sides: Sound[]; where: Where }> {
  const sides = list(side, 2);
  function read(given: unknown, where: Where): Sound[] | null {
    const isMatch = Array.isArray(given) && (given.length === 1 || given.length === 2);
    return isMatch ? sides.read(given, where, {}) : attempt(where, () => refuseSeason('not-a-match', {}));
  }
  return { read: (given, where) => ({ sides: read(given, where) ?? [], where }) };
}

const NIGHT = {
  /** A label only: nights count in the order given. */
  date: optional(
    value<string>((given) => (typeof given === 'string' ? given : refuseSeason('not-a-date', { given }))),
  ),
  /** The part of a split season. A night with none is in the same part as the night before. */
  part: optional(nameOf('part')),
  /** A roll-off counts in averages, and adds no points and no pins to the teams' tables. */
  rollOff: optional(flag(), false),
  /** Matches bowled before or after their week. They count in the `part` that is named, and start no part. */
  makeUp: optional(flag(), false),
  matches: list(matchOf(record<typeof SIDE, Side>(SIDE, 'A side of a match')), MAX_GAMES),
};

/** A night's matches. A match has two sides, or one for a bye. A team may bowl several. */
export interface Night extends Written<typeof NIGHT> {}
export type CheckedNight = Checked<typeof NIGHT>;

const CARRIED_GAMES = {
  games: whole(MAX_GAMES, 'The carried *'),
  totalPins: value<number>((given, { reading }, { games }) =>
    checkFigure(given, 'The carried totalPins', reading.perfect * Number(games ?? MAX_GAMES)),
  ),
};

const carriedGames = record(CARRIED_GAMES);

/** A database's row has both figures `null` for a bowler who carries nothing. */
function carriesNothing(given: unknown): boolean {
  return (
    isFields(given) && given.games === null && given.totalPins === null && Object.keys(given).length === 2
  );
}

const BOWLER = {
  name: nameOf('bowler'),
  /** Stands until the bowler has the rules' `enteringGames` games. */
  enteringAverage: optional(pins('The entering average')),
  /** From before the first night. They count in the bowler's games, pins and average. */
  carried: optional<Written<typeof CARRIED_GAMES>, Checked<typeof CARRIED_GAMES> | null | undefined>({
    read: (given, where) => (carriesNothing(given) ? undefined : carriedGames.read(given, where, {})),
  }),
};

/** What a bowler brings to the season. */
export interface LeagueBowler extends Written<typeof BOWLER> {}
export type CheckedBowler = Checked<typeof BOWLER>;

const MAX_CARRIED = 1e9;
const carriedPoints = optional(points(MAX_CARRIED, 'The carried *'));
const carriedPins = optional(whole(MAX_CARRIED, 'The carried *'));

const CARRIED_STANDING = {
  /** A team that carries only one of `won` and `lost` has no `percent`. */
  won: carriedPoints,
  lost: carriedPoints,
  unearned: carriedPoints,
  /** The part of `won` that was for pins. In a league with such points, `percent` needs it. */
  pinPoints: optional<number, number | null>({
    read: (given, where, { won = 0 }) =>
      points(Number(won ?? MAX_CARRIED), 'The carried *').read(given, where, {}),
  }),
  scratch: carriedPins,
  /** Pins with handicap; `scratch` unless given. */
  total: carriedPins,
};

/** A team's line on a printed standings sheet. A figure that is left out counts as 0. */
export interface CarriedStanding extends Written<typeof CARRIED_STANDING> {}
export type CheckedStanding = Partial<Checked<typeof CARRIED_STANDING>>;

const TEAM = {
  name: nameOf('team'),
  carried: optional(record<typeof CARRIED_STANDING, CarriedStanding>(CARRIED_STANDING)),
};

/** A team that is in the table from the start. */
export interface LeagueTeam extends Written<typeof TEAM> {}

export const SEASON = {
  rules: optional(record<typeof RULES, LeagueRules>(RULES), {}),
  teams: optional(list(record<typeof TEAM, LeagueTeam>(TEAM, 'A team'), MAX_GAMES), []),
  bowlers: optional(list(record<typeof BOWLER, LeagueBowler>(BOWLER, 'A bowler'), MAX_GAMES), []),
  nights: sequence(record<typeof NIGHT, Night>(NIGHT, 'A night'), MAX_GAMES, 'nights', 'night'),
};

/** A league's season so far. */
export interface Season extends Written<typeof SEASON> {}

type WithNulls<Value> = Value extends readonly (infer Entry)[]
  ? readonly WithNulls<Entry>[]
  : Value extends { readonly absent: number }
    ? { readonly absent: number | null }
    : {
        readonly [Key in keyof Value]: WithNulls<Value[Key]> | (undefined extends Value[Key] ? null : never);
      };

/** A `Season` as `standings` takes it, from a database: a field that may be left out may also be `null`. */
export type GivenSeason = WithNulls<Season>;
