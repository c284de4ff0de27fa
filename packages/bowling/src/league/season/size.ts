import type { Fields } from '@games/core';
import { refuseSeason } from './refusals';

/** A season of 24 teams of five over 36 nights has 12,960. */
export const MAX_GAMES = 500_000;
export const MAX_GAMES_A_MATCH = 50;

function listIn(holder: unknown, field: string): readonly unknown[] {
  const list = (holder as Fields | undefined)?.[field];
  return Array.isArray(list) ? list : [];
}

/** Counts the games before any is read, so that a huge season is refused at once. */
export function checkSize(nights: readonly unknown[]): true {
  let games = 0;
  function add(count: number): void {
    games += count;
    if (games > MAX_GAMES) refuseSeason('season-too-large', { most: MAX_GAMES });
  }
  function countNight(night: unknown): void {
    // Whatever is empty may be filled out to the night's longest match.
    let [empty, longest] = [0, 1];
    function countEach(list: readonly unknown[], count: (item: unknown) => void): void {
      if (list.length) for (const item of list) count(item);
      else add(1);
    }
    function countScores(holder: unknown): void {
      const { length } = listIn(holder, 'scores');
      add(length || 1);
      if (!length) empty++;
      longest = Math.max(longest, length);
    }
    function countSide(side: unknown): void {
      const lineup = listIn(side, 'lineup');
      countEach(lineup.length ? lineup : [side], countScores);
    }
    countEach(listIn(night, 'matches'), (match) => countEach(Array.isArray(match) ? match : [], countSide));
    add(empty * (Math.min(longest, MAX_GAMES_A_MATCH) - 1));
  }
  for (const night of nights) countNight(night);
  return true;
}
