import { extendLog } from '@games/core';
import type { Bowled } from '../input/bowled';
import type { GivenRoll } from '../input/roll';
import { editByArguments, type Game, RULEBOOK } from './rulebook';

/**
 * Replaces one frame of one bowler, and moves no other ball. It takes a whole frame, or part of the
 * bowler's latest. `player` counts from 0 and `frame` from 1.
 * @example
 * const game = [1, 0, 3, 4].reduce(play, newGame());
 * status(setFrame(game, { player: 0, frame: 1, rolls: [10] })).players[0]?.rolls; // => [10, 3, 4]
 */
export function setFrame(
  game: Game,
  correction: { player: number; frame: number; rolls: readonly (GivenRoll | null)[] },
): Game {
  return extendLog(RULEBOOK, game, { ...correction, edit: 'frame' });
}

/**
 * Replaces all of one bowler's rolls, in one step. A frame whose balls are the same keeps the pins that were
 * recorded for it, so a game can be corrected in notation.
 * @example
 * const game = play(newGame(), { standing: [10] });
 * status(setRolls(game, { player: 0, rolls: parse('9/') })).players[0]?.rolls; // => [{ standing: [10] }, 1]
 */
export function setRolls(game: Game, correction: { player: number; rolls: Bowled }): Game {
  return extendLog(RULEBOOK, game, { ...correction, edit: 'rolls' });
}

/**
 * Adds a bowler in the last seat. A latecomer bowls until they have caught up.
 * @example
 * actors(addPlayer(play(newGame(), 10), 'Bo')); // => [1]
 */
export function addPlayer(game: Game, name: string): Game {
  return editByArguments(game, { edit: 'add', name });
}

/**
 * Takes a bowler and their frames off the sheet; later seats move up. The last bowler cannot leave.
 * @example
 * status(removePlayer(newGame({ players: ['Ann', 'Bo'] }), 0)).players[0]?.name; // => 'Bo'
 */
export function removePlayer(game: Game, player: number): Game {
  return editByArguments(game, { edit: 'remove', player });
}

/**
 * Gives the bowler in a seat another name.
 * @example
 * status(renamePlayer(newGame(), 0, 'Ann')).players[0]?.name; // => 'Ann'
 */
export function renamePlayer(game: Game, player: number, name: string): Game {
  return editByArguments(game, { edit: 'rename', player, name });
}

/**
 * Sets the pins that are added to a bowler's game in `seats` and for the winner.
 * @example
 * seats(setHandicap(play(newGame(), 7), 0, 20))[0]?.score; // => 27
 */
export function setHandicap(game: Game, player: number, handicap: number): Game {
  return editByArguments(game, { edit: 'handicap', player, handicap });
}
