import { checkViewer, extendLog, newLog, type Resignation, refusalOf, restoreLog } from '@games/core';
import type { Problem } from '../errors';
import type { GivenRoll } from '../input/roll';
import { rollsAt } from '../rules/turn';
import type { Move } from './move-text';
import { editByArguments, type Game, laneOf, type Options, RULEBOOK } from './rulebook';
import { bowlerUp, isBowling, moveInTurn } from './turns';

/**
 * The empty game.
 * @example
 * status(newGame({ players: ['Ann', 'Bo'] })).players.length; // => 2
 */
export function newGame(options?: Options): Game {
  return newLog(RULEBOOK, options);
}

/**
 * The game after a ball by the bowler who is up, or after a resignation. The others then bowl on.
 * @example
 * actors(play(newGame({ players: ['Ann', 'Bo'] }), 10)); // => [1]
 */
export function play(game: Game, move: Move | Resignation): Game {
  return extendLog(RULEBOOK, game, move, moveInTurn);
}

/**
 * The game after a ball by the bowler in this seat, whoever is up: on a pair of lanes two bowl at once.
 * @example
 * status(playFor(newGame({ players: ['Ann', 'Bo'] }), 1, 7)).players[1]?.rolls; // => [7]
 */
export function playFor(game: Game, player: number, roll: GivenRoll): Game {
  return editByArguments(game, { edit: 'ball', player, roll });
}

/**
 * Why `play` would refuse a move, or `undefined` if it is legal.
 * @example
 * moveError(play(newGame(), 6), 7)?.message; // => 'Frame 1, ball 2: only 4 pins are standing, not 7'
 */
export function moveError(game: Game, move: unknown): Problem | undefined {
  return refusalOf(() => play(game, move as Move));
}

/**
 * The counts that the next ball can have, and `'F'` where a foul scores nothing.
 * @example
 * legalMoves(play(newGame(), 8)); // => [0, 1, 2, 'F']
 */
export function legalMoves(game: Game): (number | 'F')[] {
  const up = bowlerUp(laneOf(game));
  return up ? rollsAt(up.line) : [];
}

/**
 * The seat that is up: the first bowler with the fewest finished frames. None when the game is over.
 * @example
 * actors(newGame()); // => [0]
 */
export function actors(game: Game): number[] {
  const lane = laneOf(game);
  const up = bowlerUp(lane);
  return up ? [lane.bowlers.indexOf(up)] : [];
}

/**
 * The seat whose ball it is at a real lane, for `playFor`; `null` when the game is over. It differs from `actors` in
 * one way: a bowler who has begun a frame finishes it before a latecomer catches up.
 * @example
 * seatUp(addPlayer([10, 7].reduce(play, newGame()), 'Bo')); // => 0
 */
export function seatUp(game: Game): number | null {
  const lane = laneOf(game);
  const due = bowlerUp(lane);
  if (!due) return null;
  return lane.bowlers.indexOf(
    [due, ...lane.bowlers].find((each) => isBowling(each) && each.line.ball > 1) ?? due,
  );
}

/**
 * The game as a seat, or an onlooker, may see it. Bowling has no secrets, so that is the whole game.
 * @example
 * withoutSecrets(newGame(), 0); // => newGame()
 */
export function withoutSecrets(game: Game, seat?: number): Game {
  checkViewer(seat, laneOf(game).bowlers.length);
  return game;
}

/**
 * A game from untrusted JSON text or a parsed value, checked ball by ball.
 * @example
 * status(restore(JSON.stringify(play(newGame(), 7)))).players[0]?.rolls; // => [7]
 */
export function restore(value: unknown): Game {
  return restoreLog(RULEBOOK, value);
}
