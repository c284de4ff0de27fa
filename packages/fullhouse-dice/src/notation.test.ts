import { expectRefusal, refusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { formatMove, newGame, parseMove, play } from './index';

const after = (...texts) => texts.reduce((game, text) => play(game, parseMove(text, game)), newGame());
const place = (die, row, column) => ({ type: 'place', die, row, column });

test('each kind of move has its text', () => {
  const moves = [{ type: 'roll', dice: [3, 5] }, place(0, 6, 0), place(1, 0, 4), { type: 'pass' }];
  expect(moves.map(formatMove)).toEqual(['roll 3 5', 'a@r7c1', 'b@r1c5', 'pass']);
});

test('a player may type less, and name a die by its face', () => {
  for (const text of ['roll 3,5', 'roll 35']) expect(after(text)).toEqual(after('roll 3 5'));
  for (const text of ['5@r1c4', '5 1 4', '5 @ 1, 4', 'b r1 c4']) {
    expect(parseMove(text, after('roll 3 5'))).toEqual(place(1, 0, 3));
  }
});

test('of two dice alike, a face means the one that is left', () => {
  const games = [after('roll 4 4'), after('roll 4 4', 'a 1 1'), after('roll 4 4', 'b 1 1')];
  expect(games.map((game) => parseMove('4 2 2', game).die)).toEqual([0, 1, 0]);
});

test('a face that is not there to place is refused', () => {
  for (const game of [after(), after('roll 1 2'), after('roll 3 5', '3 1 1')]) {
    expectRefusal(() => parseMove('3 2 2', game), 'bad-die', 'There is no 3 to place', {
      details: { reason: 'no-such-die', face: 3 },
    });
  }
  expect(refusal(() => after('roll 0 7')).code).toBe('bad-die');
});

test.each(['a 0 1', 'a 1 0', 'a 6 1', 'a 1 6'])('%s is off the grid', (text) => {
  const given = `"${text}"`;
  expectRefusal(() => after(text), 'bad-move', `${given} is off the grid, which runs from 1 to 5`, {
    details: { reason: 'off-grid', given, size: 5 },
  });
});

test.each(['roll', 'roll 1 2 3', 'reroll 1 2', 'c 1 1', 'aa 1 1', 'a 1 11', 'a 11'])(
  '%s is no move',
  (text) => {
    const given = `"${text}"`;
    expectRefusal(() => after(text), 'bad-move', `${given} is not a move such as roll 3 5, 5@r1c3 or pass`, {
      details: { reason: 'unreadable-move', given },
    });
  },
);
