import { type Fields, failWithin, isFields, show } from '@games/core';
import { type ErrorPlace, fail } from '../errors';

export type Where = Pick<ErrorPlace, 'night' | 'team' | 'bowler' | 'game'>;

function describe({ night, team, bowler, game }: Where): string {
  const parts = [
    night && `Night ${night}`,
    team && `team ${show(team)}`,
    bowler && show(bowler),
    game && `game ${game}`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** Runs a step, and has any refusal say where in the season it arose. Steps are not nested. */
export function at<Result>(where: Where, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    return failWithin(error, describe(where), where);
  }
}

export function checkFields(value: unknown, what: string): Fields {
  return isFields(value)
    ? value
    : fail('bad-season', `${what} must be an object, not ${show(value)}`, {
        details: { reason: 'not-an-object', given: show(value) },
      });
}

/** The list with no holes. */
export function checkList(value: unknown, what: string, most: number, least = 1): unknown[] {
  if (!Array.isArray(value))
    fail('bad-season', `${what} must be a list, not ${show(value)}`, {
      details: { reason: 'not-a-list', given: show(value) },
    });
  if (value.length < least)
    fail('bad-season', `${what} must not be empty`, { details: { reason: 'empty-list' } });
  if (value.length > most)
    fail('too-large', `${what} can have ${most} entries at most`, {
      details: { reason: 'list-too-long', most },
    });
  return Array.from(value);
}
