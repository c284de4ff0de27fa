import { type Fields, isFields, show } from '@games/core';
import { beats } from './beats';
import { type ErrorPlace, fail } from './errors';
import { checkWeapon, type Weapon } from './weapons';

export const MAX_ROUNDS = 10_000;

/** `a` is seat 0 and `b` is seat 1. */
export type Player = 'a' | 'b';

export const PLAYERS: readonly Player[] = ['a', 'b'];

export function opponent(player: Player): Player {
  return player === 'a' ? 'b' : 'a';
}

/** One player's choice for the open round. */
export interface Move {
  readonly player: Player;
  readonly weapon: Weapon;
}

/** A finished round. `winner` is `null` on a draw. */
export interface Round {
  a: Weapon;
  b: Weapon;
  winner: Player | null;
}

export interface Match {
  readonly weapons: Weapon[];
  /** The match ends after this many rounds, or when a player has `firstTo` wins. */
  readonly limit: number;
  readonly firstTo: number;
  readonly rounds: Round[];
  readonly scores: Record<Player, number>;
  /** The first choice of the open round. */
  secret?: Move | undefined;
}

export function isOver({ rounds, limit, scores, firstTo }: Match): boolean {
  return rounds.length === limit || Math.max(scores.a, scores.b) === firstTo;
}

/** The round that two choices make, whichever came first. */
function roundOf(one: Move, other: Move): Round {
  const a = (one.player === 'a' ? one : other).weapon;
  const b = (one.player === 'a' ? other : one).weapon;
  return { a, b, winner: a === b ? null : beats(a, b) ? 'a' : 'b' };
}

function choose(match: Match, move: Move): void {
  const { secret } = match;
  match.secret = secret ? undefined : move;
  if (!secret) return;
  const round = roundOf(secret, move);
  match.rounds.push(round);
  if (round.winner) match.scores[round.winner]++;
}

export function readFields(move: unknown, place?: ErrorPlace): Fields {
  if (isFields(move)) return move;
  const given = show(move);
  fail('bad-move', `A move is a player and a weapon, not ${given}`, {
    ...place,
    details: { reason: 'not-a-move', given },
  });
}

export function checkPlayer(player: unknown, place?: ErrorPlace): Player {
  if (player === 'a' || player === 'b') return player;
  const given = show(player);
  fail('bad-move', `The player must be a or b, not ${given}`, {
    ...place,
    details: { reason: 'not-a-player', given },
  });
}

export function checkUnchosen({ rounds, secret }: Match, player: Player): void {
  if (player !== secret?.player) return;
  const round = rounds.length + 1;
  fail('already-chosen', `Player ${player} has already chosen in round ${round}`, {
    round,
    details: { reason: 'already-chosen', player },
  });
}

export function advance(match: Match, move: unknown): Move {
  if (isOver(match)) fail('game-over', 'The match is over', { details: { reason: 'game-over' } });
  const place = { round: match.rounds.length + 1 };
  const fields = readFields(move, place);
  const player = checkPlayer(fields.player, place);
  checkUnchosen(match, player);
  const checked: Move = { player, weapon: checkWeapon(fields.weapon, match.weapons, place) };
  choose(match, checked);
  return checked;
}
