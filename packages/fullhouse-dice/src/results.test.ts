// A result that is the natural argument of another function works there. results.test-d.ts has those that do not compile.
import { randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot, rankMoves, review } from './bots';
import * as dice from './index';

const { actors, formatMove, history, legalMoves, moveError, newGame, parseMove, play, status } = dice;
const games = randomGames(dice, { size: 3 });

test('moves, players and grids go back in', () => {
  const property = fc.property(games, (states) => {
    for (const game of states) {
      const { size, moves, grid, score } = status(game);
      const steps = history(game).map(({ actor, move }) => ({ ...move, player: actor }));
      const typed = steps.map(formatMove).map((text) => parseMove(text, game));
      for (const each of [moves, steps, typed]) expect(each.reduce(play, newGame({ size }))).toEqual(game);
      expect(dice.scoreGrid(grid)).toEqual(score);
      expect(grid.map(dice.scoreLine)).toEqual(score.rows);
      expect(grid.map(dice.explainLine)).toEqual(dice.explainGrid(grid).rows);
      expect(dice.render(game)).toContain(dice.renderGrid(grid));
      for (const actor of actors(game)) {
        const [move] = legalMoves(game);
        for (const player of [actor, dice.seats(game)[0].name])
          expect(play(game, { ...move, player })).toEqual(play(game, move));
      }
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test('chance only rolls', () => {
  const rolled = play(newGame(), dice.seededRoll(1, status(newGame()).round));
  for (const move of [...legalMoves(rolled), { resign: true }])
    expect(refusal(() => play(rolled, { ...move, player: 'chance' })).details.reason).toBe('not-a-player');
});

test('what the bots say can be played', () => {
  const property = fc.property(games, (states) => {
    const game = states.at(-1);
    for (const { entry, best } of review(game, { effort: 0 })) {
      const before = dice.rewind(game, entry);
      const ranked = rankMoves(before, { effort: 0 }).map(({ move }) => move);
      for (const move of [best, createBot('greedy')(before), ...ranked])
        expect(moveError(before, move)).toBeUndefined();
    }
  });
  fc.assert(property, { numRuns: 20 });
});
