import { type Needed, neededAt } from '../card/needed';
import { bestFinish } from '../rules/best-finish';
import { totalOf } from '../rules/total';
import { byArgument, type Game, laneOf } from './rulebook';
import { type Bowler, checkSeat } from './turns';

/** Something to bowl for, and what it takes. */
export interface Aim extends Needed {
  /** The points still to gain; 0 once it is reached. */
  points: number;
}

/** What one bowler needs against the others on the lane, handicaps included. */
export interface Outlook {
  /** To match their scores so far. */
  level: Aim;
  /** To pass them. */
  lead: Aim;
  /** To match the best that they can still finish with. */
  tie: Aim;
  /** To pass that. */
  win: Aim;
}

/**
 * What the bowler in a seat needs to draw level, to lead, to be sure of a tie, and to be sure of the win. It is `null`
 * for a bowler who has resigned or has no rival left.
 * @example
 * outlook(play(newGame({ players: ['Ann', 'Bo'] }), 10), 1)?.lead.points; // => 11
 */
export function outlook(game: Game, seat: number): Outlook | null {
  const lane = laneOf(game);
  const bowler = lane.bowlers[byArgument(() => checkSeat(lane, seat))] as Bowler;
  const rivals = lane.bowlers.filter((other) => other !== bowler && !other.resigned);
  if (bowler.resigned || !rivals.length) return null;
  const toMatch = (scoreOf: typeof totalOf): number =>
    Math.max(...rivals.map(({ line, handicap }) => scoreOf(line) + handicap)) - bowler.handicap;
  const aim = (target: number): Aim => ({
    points: Math.max(target - totalOf(bowler.line), 0),
    ...neededAt(bowler.line, target),
  });
  return {
    level: aim(toMatch(totalOf)),
    lead: aim(toMatch(totalOf) + 1),
    tie: aim(toMatch(bestFinish)),
    win: aim(toMatch(bestFinish) + 1),
  };
}
