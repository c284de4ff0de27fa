// The rules of a match. Every move that comes here is legal.
import type { Resignation } from '@games/core';
import { FIVE } from './beats';
import type { Player } from './players';
import { verbOf } from './table';
import type { Weapon } from './weapons';

/** One player's choice for the open round. `play` also takes a seat as the `player`. */
export interface Move<By extends Player | number = Player> {
  readonly player: By;
  readonly weapon: Weapon;
}

/** A resignation as the log keeps it. Both players may be up, so it always names one. */
export interface Resigned extends Resignation<Player> {
  readonly player: Player;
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
  resigned?: Player;
}

export function isOver({ rounds, limit, scores, firstTo, resigned }: Match): boolean {
  return !!resigned || rounds.length === limit || Math.max(scores.a, scores.b) === firstTo;
}

/** The round that two choices make, whichever came first. */
function roundOf(one: Move, other: Move): Round {
  const a = (one.player === 'a' ? one : other).weapon;
  const b = (one.player === 'a' ? other : one).weapon;
  return { a, b, winner: a === b ? null : verbOf(FIVE, a, b) ? 'a' : 'b' };
}

function choose(match: Match, move: Move): void {
  const { secret } = match;
  match.secret = secret ? undefined : move;
  if (!secret) return;
  const round = roundOf(secret, move);
  match.rounds.push(round);
  if (round.winner) match.scores[round.winner]++;
}

export function makeMove(match: Match, move: Move | Resigned): void {
  if ('resign' in move) match.resigned = move.player;
  else choose(match, move);
}
