import { expect, test, vi } from 'vitest';
import { type Game, newGame, playRound } from '..';
import { follow } from './follow';

function follower(player: 'a' | 'b') {
  const learn = vi.fn();
  return { learn, read: follow(player, () => ({ learn, choose: () => 'rock' })) };
}

test.each([
  ['the game itself', (game: Game) => game],
  ['a copy', structuredClone],
])('each round is learned once, given %s', (_, handOver) => {
  const { learn, read } = follower('b');
  let game = newGame({ rounds: 50 });
  for (let round = 0; round < 50; round++) {
    game = playRound(game, 'rock', 'spock');
    read(handOver(game));
    read(handOver(game));
  }
  expect(learn.mock.calls).toEqual(Array(50).fill(['spock', 'rock']));
});

test('the moves of earlier rounds are not looked at again', () => {
  const { learn, read } = follower('a');
  let game = newGame({ rounds: 51 });
  for (let round = 0; round < 50; round++) game = playRound(game, 'rock', 'spock');
  read(game);
  const next = playRound(game, 'paper', 'lizard');
  const seen: number[] = [];
  const moves = new Proxy(next.moves, {
    get(target, key) {
      if (/^\d+$/.test(String(key))) seen.push(Number(key));
      return Reflect.get(target, key);
    },
  });
  read({ ...next, moves });
  expect(seen).toEqual([99, 100, 101]);
  expect(learn).toHaveBeenLastCalledWith('paper', 'lizard');
});
