import { explain } from './beats';
import { type Game, type Status, status } from './game';
import type { Round } from './match';
import { opponent, PLAYERS } from './players';

/** A match can have thousands of rounds, and a chat's message is short. */
const ROUNDS_SHOWN = 10;

function renderRound({ a, b, winner }: Round, index: number): string {
  return `Round ${index + 1}: ${explain(a, b)}${winner ? `, a point to ${winner}` : ''}`;
}

function verdictOf({ over, winner, resigned, rounds, remaining, firstTo, chosen }: Status): string {
  if (winner) return `Player ${winner} wins${resigned.length ? `: ${opponent(winner)} resigned` : ''}`;
  if (over) return 'A draw';
  const length = remaining === null ? `, first to ${firstTo}` : ` of ${rounds.length + remaining}`;
  const waiting = PLAYERS.filter((player) => !chosen[player]);
  return `Round ${rounds.length + 1}${length}: ${waiting.join(' and ')} to choose`;
}

/**
 * The match as text for a chat or a terminal: the last ten rounds, the score, and who is to choose or the
 * result. It shows no secret.
 * @example
 * render(playRound(newGame(), 'rock', 'paper')).split('\n')[0]; // => 'Round 1: Paper covers rock, a point to b'
 */
export function render(game: Game): string {
  const now = status(game);
  const skipped = Math.max(0, now.rounds.length - ROUNDS_SHOWN);
  return [
    ...now.rounds.slice(skipped).map((round, i) => renderRound(round, skipped + i)),
    `Score: a ${now.scores.a}, b ${now.scores.b}`,
    verdictOf(now),
  ].join('\n');
}
