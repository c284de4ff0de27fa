import { JUNK, playAll, randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as pick15 from '..';
import { analyze } from '.';
import { Board } from './board';
import { bestOf, minimax, positionsFrom } from './minimax.model';
import { Solver } from './solver';

const { newGame, play, status } = pick15;

test('every position of classic agrees with minimax', () => {
  for (const game of positionsFrom(newGame())) expect(analyze(game)).toEqual(minimax(game));
});

test('a finished game has no moves', () => {
  expect(analyze(playAll(pick15, [2, 9, 7, 5, 6]))).toEqual([]);
});

test('whatever is not a game is refused', () => {
  for (const junk of JUNK) expect(refusal(() => analyze(junk as never)).code).toBe('bad-game');
});

describe.each(['numerical', 'free'] as const)('%s', (variant) => {
  const games = randomGames(pick15, { variant, first: 'blue' });

  test('late positions agree with minimax', () => {
    const agrees = fc.property(games, (states) => {
      for (const game of states.slice(variant === 'free' ? 5 : 4)) {
        const expected = minimax(game);
        expect(analyze(game)).toEqual(expected);
        if (status(game).over) continue;
        expect(new Solver(new Board(game)).bestMoves().moves).toEqual(
          bestOf(expected).map(({ move }) => move),
        );
      }
    });
    fc.assert(agrees, { numRuns: 25 });
  });

  test('early positions, too big for minimax, agree with the analysis one move on', () => {
    const agrees = fc.property(games, fc.integer({ min: 1, max: 4 }), (states, turn) => {
      const game = states[turn] ?? states[1];
      for (const { move, outcome, plies } of analyze(game).slice(0, 4)) {
        const [reply = { outcome: 'loss', plies: 0 }] = bestOf(analyze(play(game, move)));
        expect([outcome, reply.outcome].sort().join()).toMatch(/loss,win|draw,draw/);
        expect(plies).toBe(reply.plies + 1);
      }
    });
    fc.assert(agrees, { numRuns: 40 });
  });

  test('a table so small that positions keep evicting each other changes no score', () => {
    const agrees = fc.property(games, (states) => {
      const board = new Board(states[2] as pick15.Game);
      const scores = (solver: Solver) => board.moves().map((move) => solver.score(move));
      expect(scores(new Solver(board, 3))).toEqual(scores(new Solver(board)));
    });
    fc.assert(agrees, { numRuns: 25 });
  });
});

test('numerical is won by 1, 3, 7 or 9 on an edge, on the last move; the other openings draw', () => {
  const openings = analyze(newGame({ variant: 'numerical' }));
  expect(openings).toHaveLength(45);
  for (const { move, outcome, plies } of openings) {
    expect([outcome, plies]).toEqual([move.cell % 2 && move.number !== 5 ? 'win' : 'draw', 9]);
  }
});

test('every opening wins free, and 5 in the centre is the fastest', () => {
  const openings = analyze(newGame({ variant: 'free' }));
  expect(openings.filter(({ outcome }) => outcome === 'win')).toHaveLength(81);
  expect(bestOf(openings)).toEqual([{ move: { cell: 4, number: 5 }, outcome: 'win', plies: 3 }]);
});
