import { expect, test } from 'vitest';
import { refusals } from './refusals';
import { refusal } from './testing';

const refuse = refusals({
  'bad-move': {
    early: () => 'Not yet',
    low: ({ what, least, given }) => `${what} is from ${least}, not ${given}`,
  },
  'game-over': { late: () => 'Too late' },
});

test('a reason is thrown with the code that it stands under', () => {
  const codes = ['early', 'late'].map((reason) => refusal(() => refuse(reason, {})).code);
  expect(codes).toEqual(['bad-move', 'game-over']);
});

test('the facts are the details, and the place is where the message begins', () => {
  const place = { where: 'Round 2', round: 2, path: ['bid'] };
  expect(refusal(() => refuse('low', { what: 'A bid', least: 3, given: [1] }, place)).toJSON()).toStrictEqual(
    {
      name: 'RulesError',
      code: 'bad-move',
      message: 'Round 2: A bid is from 3, not a list',
      details: { reason: 'low', least: 3, given: 'a list' },
      round: 2,
      path: ['bid'],
    },
  );
});
