import { type Fields, type Log, type Rulebook, readOptions } from '@games/core';
import { newLine } from '../rules/line';
import type { Roll } from '../rules/roll';
import { RULES, readVariant, type ScoreOptions } from '../rules/variants';
import { checkName, checkPlayers } from './bowlers';
import { type Edit, editLane } from './edits';
import { bowlInTurn, type Lane } from './order';

const FORMAT = 'bowling/1';
const FORMAT_2 = 'bowling/2';

/**
 * The options of `newGame`.
 * @example
 * const options: Options = { variant: 'duckpin', players: ['Ann', 'Bo'] };
 */
export interface Options extends ScoreOptions {
  /** The bowlers' names, in order of play. The default is one bowler, `Bowler`. */
  readonly players?: readonly string[];
}

/**
 * A lane's game, as plain JSON. Read it through `status`: its fields are not API.
 * @example
 * const game: Game = newGame();
 */
export type Game = Log<typeof FORMAT | typeof FORMAT_2, Required<Options>, Roll | Edit>;

export const RULEBOOK: Rulebook<Game, Lane> = {
  formats: [FORMAT, FORMAT_2],
  formatOf: ({ needsFormat2 }) => (needsFormat2 ? FORMAT_2 : FORMAT),
  readOptions(options): Game['options'] {
    const { variant, players = ['Bowler'] } = readOptions(options, 'variant', 'players');
    return { variant: readVariant(variant), players: Array.from(checkPlayers(players), checkName) };
  },
  start({ variant, players }): Lane {
    const rules = RULES[variant];
    const bowlers = players.map((name) => ({ name, line: newLine(rules) }));
    return { rules, bowlers, edits: 0, needsFormat2: false };
  },
  advance: (lane, move) =>
    (move as Edit | undefined)?.edit ? editLane(lane, move as Fields) : bowlInTurn(lane, move),
};
