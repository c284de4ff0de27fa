import { expect } from 'vitest';
import { type Details, isRulesError, type RulesError } from '../errors';

/** Values that are no move, option or save of any game. */
export const JUNK: readonly unknown[] = [
  null,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  -1,
  2.5,
  99,
  7n,
  true,
  '',
  '7',
  'constructor',
  Symbol('junk'),
  [undefined],
  Math.max,
  { toString: null },
];

/** The `RulesError` that `attempt` throws; anything else fails the test. */
export function refusal(attempt: () => unknown): RulesError & { details?: Details } {
  try {
    attempt();
  } catch (error) {
    if (!isRulesError(error)) throw error;
    expect(error.code).toMatch(/^[a-z]+(-[a-z]+)*$/);
    expect(error.message).toMatch(/^\P{Cc}+ \P{Cc}+$/u);
    return error;
  }
  expect.fail(`Not refused: ${attempt}`);
}

/** Checks a refusal's code, its whole message and every field that says where; and its `details`, if given. */
export function expectRefusal(
  attempt: () => unknown,
  code: string,
  message: string,
  place: object = {},
): void {
  const error = refusal(attempt);
  const expected = { name: 'RulesError', code, message, details: error.details, ...place };
  expect({ ...error, message: error.message }).toEqual(expected);
}
