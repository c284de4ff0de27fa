import { isRulesError } from '@games/bowling';

/** Runs `attempt`, and gives the library's reason if it refuses. */
export function refusalOf(attempt: () => void): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!isRulesError(error)) throw error;
    // The library's own sentence for this speaks to a programmer.
    if (error.details?.reason === 'foul-needs-pins')
      return "A five-pin foul goes in the bowler's notation, with its pins: 13F";
    return error.message;
  }
}
