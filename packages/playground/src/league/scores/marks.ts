// A game as it is typed in a cell.
import { scorecard, type Variant } from '@games/bowling';
import type { LeagueGame } from '@games/bowling/league';
import { refusalOf } from '@games/core';
import { isToCome } from '../nights';

export function markOf(game: LeagueGame | undefined, variant: Variant | undefined): string {
  if (game === undefined || isToCome(game)) return '';
  if (game === null) return '-';
  if (game === 'absent' || game === 'vacant') return game.charAt(0);
  if (typeof game !== 'object') return `${game}`;
  if ('absent' in game) return `a${game.absent}`;
  if ('injured' in game) return `i${game.injured}`;
  if ('score' in game) return `${game.score}`;
  // Balls come only from files, and are kept until a score is typed over them.
  if (refusalOf(() => scorecard(game, { variant }))) return '?';
  const { total, over } = scorecard(game, { variant });
  return over ? `${total}` : `${total}…`;
}

/** A text that is no mark is kept, and the library refuses it. */
export function gameOf(text: string): LeagueGame {
  const [, letter, digits] = /^([aiv-]?) ?(\d*)$/.exec(text.toLowerCase()) ?? [];
  if (digits) {
    const score = Number(digits);
    if (letter === 'a') return { absent: score };
    if (letter === 'i') return { injured: score };
    if (!letter) return score;
  } else {
    if (letter === '') return [];
    if (letter === '-') return null;
    if (letter === 'a') return 'absent';
    if (letter === 'v') return 'vacant';
  }
  return text as never;
}
