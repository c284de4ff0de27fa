import { deepFreeze, expectRefusal, JUNK, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { legalMoves, newGame, play, seededRandom } from '..';
import { botGame, finalScore, mean, randomTurn, SIZES } from '../testing/games';
import { createBot, LEVELS, type Level, rankMoves } from '.';
import { pointsThisRound } from './expectimax.model';

const opening = play(newGame(), { type: 'roll', dice: [3, 4] });

function meanScore(level: Level, size: number, games: number, effort: number): number {
  const bot = createBot(level, { random: seededRandom(level), effort });
  return mean(games, (seed) => finalScore(botGame(bot, size, seed)));
}

describe.each(LEVELS)('%s', (level) => {
  const options = { random: () => 0.6, effort: 3 };
  const used = createBot(level, options);

  test.each(SIZES)('plays size %i legally, and as a new bot would, whatever it saw before', (size) => {
    const holds = fc.property(randomTurn(size), (game) => {
      const move = used(deepFreeze(game));
      expect(legalMoves(game)).toContainEqual(move);
      expect(move).toEqual(createBot(level, options)(game));
    });
    fc.assert(holds, { numRuns: 40 });
  });

  test('draws only on the random it is given, so a seed fixes its game', () => {
    const spy = vi.spyOn(Math, 'random');
    const [first, again, other] = [1, 1, 2].map((seed) =>
      botGame(createBot(level, { random: seededRandom(seed), effort: 3 }), 5, 0).at(-1),
    );
    expect(spy).not.toHaveBeenCalled();
    spy.mockRestore();
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('refuses a game with no dice to place, and whatever is not a game', () => {
    expectRefusal(() => used(newGame()), 'wrong-phase', 'Round 1: roll the dice first');
    expectRefusal(() => used(botGame(used, 3, 0).at(-1)), 'game-over', 'The game is over');
    for (const junk of JUNK) expect(refusal(() => used(junk as never)).code).toBe('bad-game');
  });
});

test('random gives each legal move an equal share of the draws', () => {
  const moves = legalMoves(opening);
  const draws = moves.map((_, i) => createBot('random', { random: () => (i + 0.5) / moves.length })(opening));
  expect(draws).toEqual(moves);
});

test('greedy ends each round with the most points it can, and never passes', () => {
  const bot = createBot('greedy', { random: seededRandom(1) });
  const holds = fc.property(randomTurn(4), (game) => {
    const move = bot(game);
    const most = Math.max(...legalMoves(game).map((other) => pointsThisRound(game, other)));
    expect(pointsThisRound(game, move)).toBe(most);
    expect(move.type).toBe('place');
  });
  fc.assert(holds, { numRuns: 60 });
});

test('expert plays the best of rankMoves', () => {
  const holds = fc.property(randomTurn(5), (game) => {
    const move = createBot('expert', { random: () => 0, effort: 10 })(game);
    expect(move).toEqual(rankMoves(game, { effort: 10 })[0].move);
  });
  fc.assert(holds, { numRuns: 60 });
});

test.each(SIZES)('each level outscores the one before on size %i', (size) => {
  const [random, greedy, expert] = LEVELS.map((level) => meanScore(level, size, size > 4 ? 8 : 60, 0));
  expect(greedy).toBeGreaterThan(1.1 * random);
  expect(expert).toBeGreaterThan(1.05 * greedy);
});

test('expert averages over 49.5, even at a low effort', () => {
  expect(meanScore('expert', 5, 200, 8)).toBeGreaterThan(49.5);
});

test('a bad level or option is refused', () => {
  const message = 'The level must be one of random, greedy, expert, not "best"';
  expectRefusal(() => createBot('best' as never), 'bad-option', message);
  const attempts = [
    () => createBot(undefined as never),
    () => createBot('expert', { seed: 1 } as never),
    ...JUNK.flatMap((junk) => [
      () => createBot(junk as never),
      () => createBot('greedy', junk as never),
      () => createBot('greedy', { random: junk as never })(opening),
    ]),
    ...JUNK.filter((junk) => junk !== 99).map((junk) => () => createBot('greedy', { effort: junk as never })),
  ];
  for (const attempt of attempts) expect(refusal(attempt).code).toBe('bad-option');
});
