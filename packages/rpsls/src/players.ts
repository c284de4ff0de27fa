import { type Path, readSeat } from '@games/core';

/** `a` is seat 0 and `b` is seat 1. */
export type Player = 'a' | 'b';

export const PLAYERS: readonly Player[] = ['a', 'b'];

export function opponent(player: Player): Player {
  return player === 'a' ? 'b' : 'a';
}

/** A move's `player`, which is a name or a seat. */
export function readPlayer(player: unknown, path?: Path): Player {
  return PLAYERS[readSeat(player, PLAYERS, 'bad-move', path)] as Player;
}
