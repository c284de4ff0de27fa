import { isRulesError } from '@games/bowling';

/** Bad input that is the command's own business, not a game's. */
export class InputError extends Error {}

export function isBadInput(error: unknown): error is Error {
  return error instanceof InputError || isRulesError(error);
}

/** A refusal's sentence, with the command's flag where the library's names an option. */
export function wordingOf(error: Error): string {
  return isRulesError(error) && error.details.reason === 'doubtful-ten'
    ? `In frame ${error.frame}, 10 could be a strike or one pin and a miss, so say which with --ten strike or --ten one-miss`
    : error.message;
}

/** Runs `attempt`, and says where any bad input was. */
export function within<Result>(where: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    throw isBadInput(error) ? new InputError(`${where}: ${wordingOf(error)}`) : error;
  }
}
