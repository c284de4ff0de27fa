// Names, and the bowlers of a lane.
import { under } from '@games/core';
import { checkHandicap } from './figures';
import { refuseBowler } from './refusals';

const MAX_PLAYERS = 100;
const MAX_NAME_LENGTH = 200;

export function checkName(given: unknown): string {
  if (typeof given !== 'string') refuseBowler('not-a-name', { given });
  if (given.length > MAX_NAME_LENGTH) refuseBowler('name-too-long', { most: MAX_NAME_LENGTH });
  return given.trim() ? given : refuseBowler('blank-name', {});
}

export function checkPlayers(players: unknown): unknown[] {
  if (!Array.isArray(players) || !players.length) refuseBowler('no-bowlers', {});
  return players.length > MAX_PLAYERS ? refuseBowler('too-many-bowlers', { most: MAX_PLAYERS }) : players;
}

export function checkNames(players: unknown): string[] {
  return Array.from(checkPlayers(players), (name, seat) => under([seat], () => checkName(name)));
}

export function checkHandicaps(handicaps: unknown, bowlers: number): number[] {
  if (!Array.isArray(handicaps) || handicaps.length !== bowlers) refuseBowler('not-handicaps', { bowlers });
  return Array.from(handicaps, (pins, seat) => under([seat], () => checkHandicap(pins)));
}
