import type { Seat } from './rules';

/** The seats with the highest score, once the game is over. */
export function winnersOf(over: boolean, seats: readonly Seat[]): number[] {
  const best = Math.max(...seats.map(({ score }) => score));
  return seats.flatMap(({ score }, seat) => (over && score === best ? seat : []));
}
