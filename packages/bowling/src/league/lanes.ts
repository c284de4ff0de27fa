import { list } from './season/fields';
import { readName } from './season/names';
import { matchOf } from './season/season';
import { atTop, STOP_AT_FIRST } from './season/where';

const MAX_NIGHTS = 500;
const MAX_MATCHES = 250;
const MAX_ROUNDS = 20;

const MATCH = matchOf({ read: (given, where) => readName(given, 'team', where) });
const SCHEDULE = list(list(MATCH, MAX_MATCHES, 'A night'), MAX_NIGHTS, 'The nights', 'night');

interface Pairing {
  readonly teams: string[];
  /** For each of its teams, the nights that it has on each pair of lanes. */
  readonly visits: number[][];
}

/** Squares, so that a fourth night on one pair weighs more than a second on two. */
function crowding({ visits }: Pairing, pair: number): number {
  return visits.reduce((total, own) => total + (own[pair] ?? 0) ** 2, 0);
}

function countVisits(night: readonly Pairing[], nights: 1 | -1): void {
  for (const [pair, { visits }] of night.entries())
    for (const own of visits) own[pair] = (own[pair] ?? 0) + nights;
}

/** Swaps two matches wherever their teams have seen less of each other's lanes on the other nights. */
function swapWhereItHelps(night: Pairing[]): boolean {
  let helped = false;
  countVisits(night, -1);
  for (let i = 0; i < night.length; i++)
    for (let j = 0; j < i; j++) {
      const [one, other] = [night[i], night[j]] as [Pairing, Pairing];
      if (crowding(one, j) + crowding(other, i) >= crowding(one, i) + crowding(other, j)) continue;
      [night[i], night[j], helped] = [other, one, true];
    }
  countVisits(night, 1);
  return helped;
}

/**
 * The same nights, each with its matches in the order of the pairs of lanes and a bye last, so that teams move
 * about the house.
 * @example
 * spreadLanes([[['A', 'B'], ['C', 'D']], [['A', 'B'], ['C', 'D']]]).map(([first]) => first); // => [['C', 'D'], ['A', 'B']]
 */
export function spreadLanes(nights: readonly (readonly (readonly string[])[])[]): string[][][] {
  const checked = SCHEDULE.read(nights, atTop(STOP_AT_FIRST), {}) as { sides: string[] }[][];
  const written = checked.map((matches) => matches.map(({ sides }) => sides));
  const visits = new Map(written.flat(2).map((team): [string, number[]] => [team, []]));
  const pairings = written.map((matches) =>
    matches
      .filter((teams) => teams.length > 1)
      .map((teams) => ({ teams, visits: teams.map((team) => visits.get(team) as number[]) })),
  );
  for (const night of pairings) countVisits(night, 1);
  // A team that bowls twice in a night could keep the swaps going.
  for (let round = 0; round < MAX_ROUNDS; round++) if (!pairings.map(swapWhereItHelps).includes(true)) break;
  return pairings.map((night, i) => [
    ...night.map(({ teams }) => teams),
    ...(written[i] ?? []).filter((teams) => teams.length === 1),
  ]);
}
