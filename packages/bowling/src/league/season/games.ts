// One game in the `scores` of a row or of a team.
import { checkKnown, type Fields, isFields } from '@games/core';
import type { Bowled } from '../../input/bowled';
import { checkFigure, MAX_LINEUP } from '../../input/figures';
import { type FinalScore, readGame } from '../../input/game';
import { refuseSeason } from './refusals';
import type { Where } from './where';

/**
 * One game of a line-up's row: a final score, the rolls so far (`[]` before the first ball), an absence with or
 * without the score that it counts as, the score given to an injured bowler, a vacancy, or `null` for a bowler
 * who is not in the line-up for that game.
 */
export type LeagueGame =
  | number
  | FinalScore
  | Bowled
  | 'absent'
  | { readonly absent: number }
  | { readonly injured: number }
  | 'vacant'
  | null;

/** How a row's game came about. `'out'` is a game for which it is not in the line-up, and which counts 0. */
export type GameKind = 'bowled' | 'unfinished' | 'absent' | 'injured' | 'vacant' | 'out';

export interface Game {
  readonly kind: GameKind;
  /** Nothing where the league's rules give it. */
  readonly score?: number;
}

/** Before the first ball. A game that is refused stands as one too. */
export const TO_COME: Game = { kind: 'unfinished', score: 0 };

/** Whether nobody bowls for a place. */
export function isMissed({ kind }: Game): boolean {
  return kind === 'absent' || kind === 'vacant';
}

/** A database's row has a field for each kind of game, and `null` in those that do not apply. */
function withoutNulls(game: unknown): unknown {
  return isFields(game)
    ? Object.fromEntries(Object.entries(game).filter(([, field]) => field !== null))
    : game;
}

function readBowled(given: unknown, { reading }: Where): Game {
  if (Array.isArray(given) && !given.length) return TO_COME;
  const { score, over } = readGame(given, { rules: reading.variant });
  return { kind: over ? 'bowled' : 'unfinished', score };
}

function readStated(given: Fields, kind: 'absent' | 'injured', { reading }: Where): Game {
  checkKnown(given, [kind]);
  return { kind, score: checkFigure(given[kind], `An ${kind} score`, reading.perfect, 0, kind) };
}

export function readBowlerGame(given: unknown, where: Where): Game {
  if (typeof given === 'number')
    return { kind: 'bowled', score: checkFigure(given, 'A score', where.reading.perfect) };
  if (given === null) return { kind: 'out', score: 0 };
  if (given === 'vacant' || given === 'absent') return { kind: given };
  if (typeof given !== 'object') refuseSeason('not-a-league-game', { given });
  const game = withoutNulls(given);
  if (isFields(game) && 'absent' in game) return readStated(game, 'absent', where);
  if (isFields(game) && 'injured' in game) return readStated(game, 'injured', where);
  return readBowled(game, where);
}

export function readTeamGame(given: unknown, where: Where): Game {
  if (given && typeof given === 'object') return readBowled(withoutNulls(given), where);
  return { kind: 'bowled', score: checkFigure(given, 'A score', where.reading.perfect * MAX_LINEUP) };
}
