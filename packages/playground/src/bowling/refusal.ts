import { isRulesError } from '@games/bowling';

/** Runs `attempt`, and gives the library's reason if it refuses. */
export function refusalOf(attempt: () => void): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (isRulesError(error)) return error.message;
    throw error;
  }
}
