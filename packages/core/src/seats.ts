// Who a seat or a name means, and who has won.
import type { Path } from './errors';
import { isWhole } from './input';
import type { CommonStatus, Seat } from './library';
import { refusals } from './refusals';
import { OF_PLAYERS, refuseGame } from './sentences';

/** The seat that a move's `player` means, which is a seat or a name. `code` is the library's own. */
export function readSeat(
  given: unknown,
  names: readonly string[],
  code: string,
  path: Path = ['player'],
): number {
  const last = names.length - 1;
  // -0 would not survive JSON.
  if (isWhole(given, 0, last)) return given + 0;
  const seat = names.indexOf(given as string);
  if (seat >= 0 && seat === names.lastIndexOf(given as string)) return seat;
  const reason = seat < 0 ? 'not-a-player' : 'shared-name';
  return refusals({ [code]: OF_PLAYERS })(reason, { what: `${last}`, given }, { path });
}

/** Checks the seat that a game is shown to. An onlooker has none. */
export function checkViewer(given: unknown, seats: number): void {
  if (given !== undefined && !isWhole(given, 0, seats - 1))
    refuseGame('not-a-viewer', { what: `${seats - 1}`, given });
}

/** Once the game is over, the seats with the highest score among those that have not resigned. */
export function winnersOf({ over, resigned }: CommonStatus, seats: readonly Seat[]): number[] {
  if (!over) return [];
  const scores = seats.map(({ score }, seat) => (resigned.includes(seat) ? undefined : score));
  const best = Math.max(...scores.map((score) => score ?? -Infinity));
  return [...scores.keys()].filter((seat) => scores[seat] === best);
}

/** The name of the one winner; `null` during play, on a tie, and when everyone has resigned. */
export function winnerOf<Name extends string>(
  status: CommonStatus,
  seats: readonly (Seat & { readonly name: Name })[],
): Name | null {
  const [winner = -1, tied] = winnersOf(status, seats);
  return (tied === undefined && seats[winner]?.name) || null;
}
