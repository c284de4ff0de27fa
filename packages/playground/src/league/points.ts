// The points of finished matches, so that no change alters them unseen.
import { type League, resultsOf } from './league';
import { labelOf, type Match, titleOf } from './nights';

/** A match that is edited is a new object, so it is not found here afterwards. */
export type Points = ReadonlyMap<Match, string>;

export function finishedPoints(league: League): Points {
  const recaps = resultsOf(league).nights;
  return new Map(
    league.nights.flatMap(({ matches }, night) =>
      matches.flatMap((match, i) => {
        const sides = recaps[night]?.matches[i];
        return sides?.[0]?.open === false
          ? [[match, sides.map(({ points }) => points).join('–')] as const]
          : [];
      }),
    ),
  );
}

export function changesSince(before: Points, league: League): string[] {
  const now = finishedPoints(league);
  return league.nights.flatMap(({ matches }, night) =>
    matches
      .filter((match) => before.has(match) && before.get(match) !== now.get(match))
      .map(
        (match) =>
          `${labelOf(league.nights, night)}, ${titleOf(match)}: from ${before.get(match)} to ${now.get(match) ?? 'open'}.`,
      ),
  );
}
