import { show } from '@games/core';
import { fail } from '../errors';
import { checkHandicap } from '../figures/figure';

const MAX_PLAYERS = 100;
const MAX_NAME_LENGTH = 200;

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

export function checkHandicaps(handicaps: unknown, bowlers: number): number[] {
  if (!Array.isArray(handicaps) || handicaps.length !== bowlers)
    fail('bad-option', `handicaps must be a list of ${bowlers}, one for each bowler`);
  return Array.from(handicaps, (pins) => checkHandicap(pins));
}
