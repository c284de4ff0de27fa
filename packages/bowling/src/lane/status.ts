import { type CommonStatus, type Seat, winnerOf, winnersOf } from '@games/core';
import { type Scorecard, scorecardOf } from '../card/scorecard';
import { type Roll, rollOf } from '../rules/ball';
import type { Line } from '../rules/line';
import { totalOf } from '../rules/total';
import type { Variant } from '../rules/variants';
import { type Game, laneOf } from './rulebook';
import { type Bowler, bowlerUp, type Lane } from './turns';

/** One bowler on a lane. It can be given to every function that reads rolls. */
export interface LaneBowler {
  name: string;
  handicap: number;
  rolls: Roll[];
  variant: Variant;
  scorecard: Scorecard;
}

/** All that a screen needs. */
export interface Status extends CommonStatus {
  /** The name with the highest score, handicap included; `null` during play and on a tie. */
  winner: string | null;
  variant: Variant;
  /** By seat. */
  players: LaneBowler[];
}

function rollsOf({ frames }: Line): Roll[] {
  const rolls: Roll[] = [];
  for (const frame of frames) {
    if (frame) rolls.push(rollOf(frame.first));
    if (frame?.second) rolls.push(rollOf(frame.second));
    if (frame?.third) rolls.push(rollOf(frame.third));
  }
  return rolls;
}

export function seatOf({ name, line, handicap }: Bowler): Seat {
  return { name, score: totalOf(line) + handicap };
}

function progressOf(lane: Lane): CommonStatus {
  const resigned = lane.bowlers
    .filter((bowler) => bowler.resigned)
    .map((bowler) => lane.bowlers.indexOf(bowler));
  return { over: !bowlerUp(lane), resigned };
}

/**
 * Each bowler's rolls and scorecard, and the result.
 * @example
 * status(play(newGame(), 7)).players[0]?.scorecard.total; // => 7
 */
export function status(game: Game): Status {
  const lane = laneOf(game);
  const { name: variant } = lane.rules;
  const { over, resigned } = progressOf(lane);
  return {
    over,
    winner: over ? winnerOf({ over, resigned }, lane.bowlers.map(seatOf)) : null,
    resigned,
    variant,
    players: lane.bowlers.map(({ name, handicap, line }) => ({
      name,
      handicap,
      rolls: rollsOf(line),
      variant,
      scorecard: scorecardOf(line),
    })),
  };
}

/**
 * Each bowler, with their points so far and their handicap.
 * @example
 * seats(play(newGame({ players: ['Ann'] }), 7)); // => [{ name: 'Ann', score: 7 }]
 */
export function seats(game: Game): Seat[] {
  return laneOf(game).bowlers.map(seatOf);
}

/**
 * The seats with the highest score, handicap included, of those who have not resigned. None before the end.
 * @example
 * winners(Array(12).fill(10).reduce(play, newGame())); // => [0]
 */
export function winners(game: Game): number[] {
  return winnersOf(progressOf(laneOf(game)), seats(game));
}
