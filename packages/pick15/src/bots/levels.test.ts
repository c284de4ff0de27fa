import { playAll, randomGames } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as pick15 from '..';
import { analyze } from '.';
import { Board } from './board';
import { perfectMoves, smartMoves } from './levels';
import { bestOf, minimax, positionsFrom } from './minimax.model';

const { legalMoves, newGame, play, status } = pick15;

describe('smart', () => {
  test.each([
    ['wins before it blocks', [2, 9, 7, 5], [6]],
    ['blocks before it takes the centre', [2, 8, 6], [7]],
    ['blocks one of two threats', [2, 1, 6, 3, 4], [5]],
    ['takes the centre', [2], [5]],
    ['then a corner', [5], [2, 6, 4, 8]],
    ['and so walks into a fork', [2, 5, 8], [6, 4]],
  ])('%s', (_, tiles, expected) => {
    expect(smartMoves(new Board(playAll(pick15, tiles))).map(({ number }) => number)).toEqual(expected);
  });

  test.each(pick15.VARIANTS)('in %s takes any win, and hands over none that it can avoid', (variant) => {
    const holds = fc.property(randomGames(pick15, { variant }), (states) => {
      for (const game of states.slice(1, -1)) {
        const analysis = analyze(game);
        const wins = analysis.filter(({ outcome, plies }) => outcome === 'win' && plies === 1);
        const safe = analysis.filter(({ outcome, plies }) => outcome !== 'loss' || plies > 2);
        const wanted = (wins.length ? wins : safe.length ? safe : analysis).map(({ move }) => move);
        const chosen = smartMoves(new Board(game));
        expect(chosen).not.toEqual([]);
        expect(wanted).toEqual(expect.arrayContaining(chosen));
      }
    });
    fc.assert(holds, { numRuns: 15 });
  });
});

describe('perfect', () => {
  test('has only best moves, in every position of classic', () => {
    for (const game of positionsFrom(newGame()).filter((game) => !status(game).over)) {
      const chosen = perfectMoves(new Board(game));
      expect(chosen).not.toEqual([]);
      expect(bestOf(minimax(game)).map(({ move }) => move)).toEqual(expect.arrayContaining(chosen));
    }
  });

  test.each([
    ['red', 191 / 192],
    ['blue', 866 / 945],
  ])('as %s never loses, and beats a random player as often as can be, however ties fall', (side, best) => {
    const worstChance = (game: pick15.Game): number => {
      const { over, winner, toMove } = status(game);
      if (over) return winner === side ? 1 : winner ? -Infinity : 0;
      const moves = toMove === side ? perfectMoves(new Board(game)) : legalMoves(game);
      const chances = moves.map((move) => worstChance(play(game, move)));
      return toMove === side ? Math.min(...chances) : chances.reduce((a, b) => a + b) / chances.length;
    };
    expect(worstChance(newGame())).toBeCloseTo(best, 12);
  });

  test.each(['numerical', 'free'] as const)('in %s has the best moves of the analysis', (variant) => {
    const expectBest = (game) => {
      expect(perfectMoves(new Board(game))).toEqual(bestOf(analyze(game)).map(({ move }) => move));
    };
    const holds = fc.property(randomGames(pick15, { variant }), (states) =>
      states.slice(1, -1).forEach(expectBest),
    );
    // Every game starts alike, and that is the dearest position to solve.
    expectBest(newGame({ variant }));
    fc.assert(holds, { numRuns: 20 });
  });
});
