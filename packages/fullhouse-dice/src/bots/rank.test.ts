import { expectRefusal, JUNK, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { type Game, legalMoves, type Move, newGame, play, seededRandom, status } from '..';
import { botGame, finalScore, mean, randomTurn, randomTurns, SIZES } from '../testing/games';
import { createBot, rankMoves } from '.';
import { perfectScore, pointsThisRound } from './expectimax.model';

const opening = play(newGame(), { type: 'roll', dice: [3, 4] });

function turnsIn(states: Game[], roundsLeft: number): Game[] {
  return states.filter((game) => {
    const { phase, round, rounds } = status(game);
    return phase === 'place' && rounds - round === roundsLeft;
  });
}

describe.each(SIZES)('size %i', (size) => {
  test('ranks each legal move once, best first, at no less than the points so far', () => {
    const texts = (moves: Move[]) => moves.map((move) => JSON.stringify(move)).sort();
    const holds = fc.property(randomTurn(size), (game) => {
      const ranked = rankMoves(game, { effort: 3 });
      const figures = ranked.map(({ expected }) => expected);
      expect(texts(ranked.map(({ move }) => move))).toEqual(texts(legalMoves(game)));
      expect(figures).toEqual(figures.toSorted((a, b) => b - a));
      expect(figures.at(-1)).toBeGreaterThanOrEqual(status(game).score.total);
    });
    fc.assert(holds, { numRuns: 60 });
  });

  test('is exact in the last round', () => {
    const holds = fc.property(randomTurns(size), (turns) => {
      for (const game of turnsIn(turns, 0)) {
        for (const { move, expected } of rankMoves(game)) expect(expected).toBe(pointsThisRound(game, move));
      }
    });
    fc.assert(holds, { numRuns: 25 });
  });
});

test.each([3, 4, 5])('finds perfect play, and its score, in the last round but one of size %i', (size) => {
  const bot = createBot('expert', { random: seededRandom(size), effort: 0 });
  for (let seed = 0; seed < 4; seed++) {
    const [game] = turnsIn(botGame(bot, size, seed), 1);
    const [{ move, expected }] = rankMoves(game);
    expect(expected).toBeCloseTo(perfectScore(game), 9);
    expect(expected).toBeCloseTo(perfectScore(play(game, move)), 9);
  }
});

test('what it expects in mid-game is what the expert goes on to score', () => {
  const bot = createBot('expert', { random: seededRandom(1), effort: 0 });
  const surplus = mean(300, (seed) => {
    const states = botGame(bot, 5, seed);
    return finalScore(states) - rankMoves(turnsIn(states, 4)[0], { effort: 0 })[0].expected;
  });
  expect(Math.abs(surplus)).toBeLessThan(0.5);
});

test('placements that are mirror images tie, and keep the order of legalMoves', () => {
  const ranked = rankMoves(opening);
  expect(ranked.map(({ move }) => move)).toEqual(legalMoves(opening));
  expect(new Set(ranked.map(({ expected }) => expected)).size).toBe(2);
});

test('uses no chance, and no function that differs between engines', () => {
  const names = ['random', 'exp', 'log', 'log2', 'pow', 'sqrt', 'tanh'] as const;
  const spies = names.map((name) => vi.spyOn(Math, name));
  const [first, second] = [rankMoves(opening), rankMoves(opening)];
  const calls = spies.flatMap((spy) => spy.mock.calls);
  vi.restoreAllMocks();
  expect(calls).toEqual([]);
  expect(first).toEqual(second);
});

test('has nothing to rank before a roll or after the end', () => {
  expect(rankMoves(newGame())).toEqual([]);
  expect(rankMoves(botGame(createBot('random', { random: seededRandom(1) }), 3, 1).at(-1))).toEqual([]);
});

test('refuses a bad option, and whatever is not a game', () => {
  const message = 'The effort must be a whole number from 0 to 10000, not 10001';
  expectRefusal(() => rankMoves(opening, { effort: 10_001 }), 'bad-option', message);
  expect(refusal(() => rankMoves(opening, { depth: 1 } as never)).code).toBe('bad-option');
  for (const junk of JUNK) {
    expect(refusal(() => rankMoves(junk as never)).code).toBe('bad-game');
    expect(refusal(() => rankMoves(opening, junk as never)).code).toBe('bad-option');
  }
});
