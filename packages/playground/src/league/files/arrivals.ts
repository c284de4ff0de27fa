// Finds where each night and match of a file belongs in a league. Nothing that is written down is replaced unasked.
import type { Night, Season } from '@games/bowling/league';
import { calendarOf } from '../dates';
import type { League } from '../league';
import { hasBegun, labelOf, lastBegun, type Match, makeUpsOf, pairingOf } from '../nights';
import { type Difference, differencesOf, isBlank, isSameMatch } from './differences';

/** The index of the league's night that a file's night is, or what else becomes of it. */
export type NightFate = number | 'add' | 'leave';

/** A match takes the place of its rivals, is added beside them, or is left out. */
export type MatchFate = 'take' | 'add' | 'leave';

/** What the keeper has said, by the index of a night, or those of a night and a match. */
export interface Answers {
  readonly [night: number]: NightFate;
  readonly [match: `${number} ${number}`]: MatchFate;
}

export interface Spot {
  readonly night: number;
  readonly index: number;
  readonly sides: Match;
}

export interface MatchArrival {
  readonly sides: Match;
  /** The league's own record of it, or else the other matches that its teams have that night. */
  readonly rivals: readonly Spot[];
  /** From the league's own record, if there is one. */
  readonly differences: readonly Difference[] | undefined;
  readonly fate: MatchFate;
}

export interface Arrival {
  readonly night: Night;
  readonly fate: NightFate;
  readonly matches: readonly MatchArrival[];
}

/** A sheet may list a make-up under its week. */
function spotsOf({ nights }: League, week: number): Spot[] {
  return [week, ...makeUpsOf(nights, week)].flatMap(
    (night) => nights[night]?.matches.map((sides, index) => ({ night, index, sides })) ?? [],
  );
}

/** Gives each of `ours` one of `theirs` at most, by the first test that any passes. */
function pairOff<Our, Their>(
  ours: readonly Our[],
  theirs: readonly Their[],
  ...tests: ((our: Our, their: Their) => boolean)[]
): (Their | undefined)[] {
  const found: (Their | undefined)[] = [];
  for (const test of tests)
    for (const [i, our] of ours.entries())
      found[i] ??= theirs.find((their) => !found.includes(their) && test(our, their));
  return found;
}

/** By date. Where dates cannot tell, by a match with the same scores, or by the blank ones that are waiting. */
function twinsOf({ nights }: Season, league: League): (number | undefined)[] {
  const [compare, last] = [calendarOf(league), lastBegun(league.nights)];
  const own = league.nights.map((night, index) => ({
    ...night,
    index,
    date: night.makeUp ? night.date : labelOf(league.nights, index),
    matches: spotsOf(league, index).map(({ sides }) => sides),
  }));
  type Test = (a: Night, b: (typeof own)[number]) => boolean;
  const isSameDay: Test = (a, b) => compare(a.date, b.date) === 0;
  const isUntold: Test = (a, b) => Number.isNaN(compare(a.date, b.date));
  const isSameKind: Test = (a, b) => !a.makeUp === !b.makeUp && !a.rollOff === !b.rollOff;
  const meetsIn = (matches: readonly Match[]) => (sides: Match) =>
    matches.some((other) => pairingOf(other) === pairingOf(sides));
  const sharesScores: Test = (a, b) =>
    a.matches.some((sides) =>
      b.matches.some((other) => isSameMatch(sides, other, league.rules.variant) && hasBegun(sides)),
    );
  return pairOff(
    nights,
    own,
    (a, b) => isSameDay(a, b) && sharesScores(a, b),
    (a, b) => isSameDay(a, b) && a.matches.some(meetsIn(b.matches)),
    (a, b) => isSameDay(a, b) && isSameKind(a, b),
    (a, b) => isUntold(a, b) && sharesScores(a, b),
    (a, b) =>
      isUntold(a, b) &&
      isSameKind(a, b) &&
      b.index >= last &&
      a.matches.every(meetsIn(b.matches.filter(isBlank))),
  ).map((twin) => twin?.index);
}

function matchArrivals({ matches }: Night, spots: readonly Spot[], { rules }: League): MatchArrival[] {
  const twins = pairOff(
    matches,
    spots,
    (sides, spot) => isSameMatch(sides, spot.sides, rules.variant),
    (sides, spot) => pairingOf(sides) === pairingOf(spot.sides),
  );
  return matches.map((read, i) => {
    const twin = twins[i];
    if (!twin) {
      const rivals = spots.filter(
        (spot) =>
          !twins.includes(spot) &&
          spot.sides.some(({ team }) => team && read.some((side) => side.team === team)),
      );
      return {
        sides: read,
        rivals,
        differences: undefined,
        fate: rivals.every(({ sides }) => isBlank(sides)) ? 'take' : 'leave',
      };
    }
    // A team of which the file has no scores keeps those that it has.
    const sides = twin.sides.map(
      (kept) => read.find((side) => side.team === kept.team && !isBlank([side])) ?? kept,
    );
    const differences = differencesOf(twin.sides, sides, rules.variant);
    const losesNothing = twin.sides.every(
      (kept, seat) =>
        isBlank([kept]) ||
        differencesOf([kept], sides.slice(seat, seat + 1), rules.variant).every(({ kept }) => !kept),
    );
    return {
      sides,
      rivals: [twin],
      differences,
      fate: differences.length && losesNothing ? 'take' : 'leave',
    };
  });
}

export function arrivalsOf(season: Season, league: League, answers: Answers = {}): Arrival[] {
  const twins = twinsOf(season, league);
  return season.nights.map((night, i) => {
    const fate = answers[i] ?? twins[i] ?? 'add';
    const matches = matchArrivals(night, typeof fate === 'number' ? spotsOf(league, fate) : [], league);
    return {
      night,
      fate,
      matches: matches.map((match, j) => ({
        ...match,
        fate: fate === 'leave' ? fate : (answers[`${i} ${j}`] ?? match.fate),
      })),
    };
  });
}
