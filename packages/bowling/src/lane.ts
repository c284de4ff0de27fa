import { type Fields, isWhole, show } from '@games/core';
import { bowl, type Roll } from './ball';
import { fail } from './errors';
import { type Line, listOf, readLine } from './line';
import { FRAMES, type Style } from './variants';

const MAX_PLAYERS = 100;
const MAX_NAME_LENGTH = 200;
// Keeps the longest game that can be built under the size that restore takes.
const MAX_EDITS = 1000;

export interface Bowler extends Line {
  name: string;
}

export interface Lane {
  readonly style: Style;
  readonly bowlers: Bowler[];
  edits: number;
}

/** An entry in the log that is not a ball. */
export type Edit =
  | {
      readonly edit: 'frame';
      readonly player: number;
      readonly frame: number;
      readonly rolls: readonly Roll[];
    }
  | { readonly edit: 'add'; readonly name: string }
  | { readonly edit: 'remove'; readonly player: number }
  | { readonly edit: 'rename'; readonly player: number; readonly name: string };

export function checkName(name: unknown): string {
  if (typeof name === 'string' && name.length > MAX_NAME_LENGTH)
    fail('too-large', 'A name can have 200 characters at most');
  return typeof name === 'string' && name.trim() ? name : fail('bad-player', `${show(name)} is not a name`);
}

export function checkPlayers(players: unknown): unknown[] {
  if (!Array.isArray(players) || !players.length)
    fail('bad-player', 'A lane needs a list of at least one bowler');
  if (players.length > MAX_PLAYERS) fail('too-large', 'A lane can have 100 bowlers at most');
  return players;
}

export function newBowler(name: string, style: Style, rolls: unknown = []): Bowler {
  return { name, ...readLine(rolls, style) };
}

/** The first bowler with the fewest finished frames, so that a latecomer catches up. */
export function bowlerUp({ bowlers }: Lane): Bowler {
  return bowlers.reduce((up, bowler) => (bowler.turn.frame < up.turn.frame ? bowler : up));
}

export function bowlOnLane(lane: Lane, roll: unknown): Roll {
  const { balls, turn } = bowlerUp(lane);
  const ball = bowl(turn, roll);
  balls.push(ball);
  return ball.roll;
}

function rollsIn({ balls }: Line, frame: number): Roll[] {
  return balls.filter((ball) => ball.frame === frame).map(({ roll }) => roll);
}

function editLane(lane: Lane, { edit, player, frame, rolls, name }: Fields): Edit {
  const { style, bowlers } = lane;
  if (++lane.edits > MAX_EDITS) fail('too-large', 'A game can have 1,000 edits at most');
  if (edit === 'add') {
    bowlers.push(newBowler(checkName(name), style));
    checkPlayers(bowlers);
    return { edit, name: name as string };
  }
  if (!isWhole(player, 0, bowlers.length - 1))
    fail('bad-player', `The player must be 0 to ${bowlers.length - 1}, not ${show(player)}`);
  const bowler = bowlers[player] as Bowler;
  // -0 would not survive JSON.
  const seat = { player: player + 0 };
  if (edit === 'remove') {
    bowlers.splice(player, 1);
    checkPlayers(bowlers);
    return { edit, ...seat };
  }
  if (edit === 'rename') {
    bowler.name = checkName(name);
    return { edit, ...seat, name: bowler.name };
  }
  if (edit !== 'frame') fail('bad-move', `${show(edit)} is not an edit`);
  if (!isWhole(frame, 1, FRAMES)) fail('bad-frame', `The frame must be 1 to 10, not ${show(frame)}`);
  if (frame > bowler.turn.frame)
    fail('bad-frame', `${show(bowler.name)} has not reached frame ${frame}`, { frame });
  const frames = Array.from({ length: FRAMES }, (_, i) =>
    i + 1 === frame ? listOf(rolls) : rollsIn(bowler, i + 1),
  );
  bowlers[player] = newBowler(bowler.name, style, frames);
  return { edit, ...seat, frame, rolls: rollsIn(bowlers[player], frame) };
}

export function advance(lane: Lane, move: unknown): Roll | Edit {
  return (move as Edit | undefined)?.edit ? editLane(lane, move as Fields) : bowlOnLane(lane, move);
}
