// How two records of one match differ, as the grid would show them.
import type { Variant } from '@games/bowling';
import type { Place, Side } from '@games/bowling/league';
import { gamesIn, isToCome, type Match, pairingOf } from '../nights';
import { markOf } from '../scores/marks';

export interface Difference {
  readonly cell: string;
  /** Blank where there is nothing. */
  readonly kept: string;
  readonly read: string;
}

function cellsOf(sides: Match, variant: Variant | undefined): Map<string, string> {
  const row = (who: string, { average, handicap, scores = [] }: Partial<Place>): [string, string][] => [
    [`${who}, average`, `${average ?? ''}`],
    [`${who}, handicap`, `${handicap ?? ''}`],
    ...scores.map((game, i): [string, string] => [`${who}, game ${i + 1}`, markOf(game, variant)]),
  ];
  return new Map(
    sides.flatMap(({ team, forfeit, lineup = [], ...totals }: Side) => {
      const names = lineup.map(({ name }) => name);
      return [
        [`${team}, forfeit`, forfeit ? 'yes' : ''],
        [`${team}, line-up`, names.map((name) => name ?? 'Vacant').join(', ')],
        ...row(team, totals),
        ...lineup.flatMap((place, i) =>
          row((names.indexOf(place.name) === i && place.name) || `${team}, row ${i + 1}`, place),
        ),
      ];
    }),
  );
}

export function differencesOf(ours: Match, theirs: Match, variant?: Variant): Difference[] {
  const [kept, read] = [cellsOf(ours, variant), cellsOf(theirs, variant)];
  return [...new Set([...kept.keys(), ...read.keys()])]
    .map((cell) => ({ cell, kept: kept.get(cell) ?? '', read: read.get(cell) ?? '' }))
    .filter(({ kept, read }) => kept !== read);
}

export function isSameMatch(a: Match, b: Match, variant?: Variant): boolean {
  return pairingOf(a) === pairingOf(b) && !differencesOf(a, b, variant).length;
}

/** Whether it has no more than a new week does. */
export function isBlank(sides: Match): boolean {
  return (
    !sides.some(({ forfeit }) => forfeit) &&
    gamesIn(sides).every((game) => isToCome(game) || game === 'vacant')
  );
}
