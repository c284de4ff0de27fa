import { expectRefusal } from '@games/core/testing';
import { expect, test } from 'vitest';
import { formatMove, newGame, parseMove, play } from './index';

const free = newGame({ variant: 'free' });

test('a move is its number and its cell', () => {
  expect([{ cell: 0, number: 9 }, 7].map(formatMove)).toEqual(['9@0', '7@1']);
  for (const text of ['9@0', '9  @  0', '09@00'])
    expect(parseMove(text, free)).toEqual({ cell: 0, number: 9 });
});

test('a tile is read even when it is taken', () => {
  expect(parseMove('5', play(newGame(), 5))).toEqual({ cell: 4, number: 5 });
});

test.each([
  ['5', free, 'bad-move', '"5" is not a number and a cell, such as 5@4', 'unreadable-move', '"5"'],
  ['x5', newGame(), 'bad-move', `"x5" is not a tile's number`, 'unreadable-tile', '"x5"'],
  ['5@', newGame(), 'bad-move', `"5@" is not a tile's number`, 'unreadable-tile', '"5@"'],
  ['10', newGame(), 'bad-number', 'Numbers run from 1 to 9, not 10', 'not-a-number', '10'],
  ['5@12', free, 'bad-move', 'Cells run from 0 to 8, not 12', 'not-a-cell', '12'],
])('%s is refused', (text, game, code, message, reason, given) => {
  expectRefusal(() => parseMove(text, game), code, message, { details: { reason, given } });
});
