import {
  checkKnown,
  extendLog,
  type Fields,
  isRulesError,
  type List,
  type Log,
  type Rulebook,
  readOptions,
  replayOf,
  under,
} from '@games/core';
import { readVariant, type ScoreOptions } from '../input/bowled';
import { checkHandicaps, checkNames } from '../input/bowlers';
import type { Roll } from '../rules/ball';
import { RULES, type Variant } from '../rules/variants';
import { type Edit, editLane } from './edits';
import {
  type BallOutOfTurn,
  bowlFromSeat,
  type Lane,
  moveInTurn,
  newBowler,
  type Resigned,
  UNNAMED,
} from './turns';

/** The options of `newGame`. */
export interface Options extends ScoreOptions {
  /** The bowlers' names, in order of play. The default is one bowler, `Bowler`. */
  readonly players?: readonly string[] | undefined;
  /** The pins added to each bowler's game, by seat. */
  readonly handicaps?: readonly number[] | undefined;
}

/** A lane's game, as plain JSON. Read it through `status`: its fields are not API. */
export type Game = Log<
  'bowling/1' | 'bowling/2' | 'bowling/3' | 'bowling/4',
  { readonly variant: Variant; readonly players: List<string>; readonly handicaps?: List<number> },
  Roll | BallOutOfTurn | Resigned | Edit
>;

export const RULEBOOK: Rulebook<Game, Lane> = {
  formats: ['bowling/1', 'bowling/2', 'bowling/3', 'bowling/4'],
  readOptions(options): Game['options'] {
    const {
      variant,
      players = [UNNAMED],
      handicaps,
    } = readOptions(options, 'variant', 'players', 'handicaps');
    const scratch = {
      variant: readVariant(variant).name,
      players: under<readonly string[]>(['players'], () => checkNames(players)),
    };
    const pins: readonly number[] =
      handicaps === undefined
        ? []
        : under(['handicaps'], () => checkHandicaps(handicaps, scratch.players.length));
    return pins.some(Boolean) ? { ...scratch, handicaps: pins } : scratch;
  },
  start({ variant, players, handicaps }): Lane {
    const rules = RULES[variant];
    const bowlers = players.map((name, seat) => newBowler(name, rules, handicaps?.[seat]));
    return { rules, bowlers, edits: 0 };
  },
  advance(lane, move): Game['moves'][number] {
    const entry = move as Fields | undefined;
    if (!entry?.edit) return moveInTurn(lane, move);
    if (entry.edit !== 'ball') return editLane(lane, entry);
    checkKnown(entry, ['edit', 'player', 'roll']);
    return bowlFromSeat(lane, entry.player, entry.roll);
  },
};

export function laneOf(game: Game): Lane {
  return replayOf(RULEBOOK, game).position;
}

/** Where a field of an entry was an argument of its own, a refusal's path begins within that argument. */
export function byArgument<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw isRulesError(error) ? Object.assign(error, { path: error.path.slice(1) }) : error;
  }
}

export function editByArguments(game: Game, entry: Fields): Game {
  return extendLog(RULEBOOK, game, entry, (lane) => byArgument(() => RULEBOOK.advance(lane, entry)));
}
