import { expect, test } from 'vitest';
import { winnersOf } from './winners';

test('all who share the highest score win, once the game is over', () => {
  const seats = [7, 3, 7].map((score) => ({ name: 'Ann', score }));
  expect([winnersOf(true, seats), winnersOf(false, seats)]).toEqual([[0, 2], []]);
});
