import { randomGames } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pick15 from '..';
import { Board } from './board';

const { legalMoves, play, status, VARIANTS } = pick15;

test.each(VARIANTS)('the board agrees with the rules of %s, also after taking moves back', (variant) => {
  const agrees = fc.property(randomGames(pick15, { variant }), (states) => {
    for (const game of states.slice(0, -1)) {
      const board = new Board(game);
      const moves = legalMoves(game);
      for (const move of moves) board.after(move, () => {});
      const wins = moves.map((move) => !!status(play(game, move)).winner);
      expect(board.moves()).toEqual(moves);
      expect(moves.map((move) => board.wins(move))).toEqual(wins);
      expect(board.canWin()).toBe(wins.includes(true));
    }
  });
  fc.assert(agrees);
});
