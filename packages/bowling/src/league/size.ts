import type { Fields } from '@games/core';
import { fail } from '../errors';

/** A season of 24 teams of five over 36 nights has 12,960. */
export const MAX_GAMES = 500_000;

function listIn(holder: unknown, field: string): readonly unknown[] {
  const list = (holder as Fields | undefined)?.[field];
  return Array.isArray(list) ? list : [];
}

/** Counts before anything is read, so that a huge season is refused at once. Whatever is empty counts as a game. */
export function checkSize(season: Fields): void {
  let games = 0;
  function count(list: readonly unknown[], within?: (item: unknown) => void): void {
    if (!within || !list.length) games += list.length || 1;
    if (games > MAX_GAMES)
      fail('too-large', 'A season can have 500,000 games at most', {
        details: { reason: 'season-too-large', most: MAX_GAMES },
      });
    if (within) for (const item of list) within(item);
  }
  function countSide(side: unknown): void {
    const lineup = listIn(side, 'lineup');
    count(lineup.length ? lineup : [side], (place) => count(listIn(place, 'scores')));
  }
  count(listIn(season, 'nights'), (night) =>
    count(listIn(night, 'matches'), (match) => count(Array.isArray(match) ? match : [], countSide)),
  );
}
