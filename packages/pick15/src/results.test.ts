// A result that is the natural argument of another function works there. results.test-d.ts has those that do not compile.
import { randomGames } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, createBot, review } from './bots';
import * as pick15 from './index';

const { actors, checkWin, formatMove, history, judge, legalMoves, newGame, parseMove, play, status } = pick15;

function forEveryState(variant, holds) {
  const property = fc.property(randomGames(pick15, { variant, first: 'blue' }), (states) => {
    for (const game of states) holds(game, status(game));
  });
  fc.assert(property, { numRuns: 20 });
}

test.each(pick15.VARIANTS)('in %s, moves, players and boards go back in', (variant) => {
  forEveryState(variant, (game, now) => {
    const start = newGame({ variant: now.variant, first: now.first });
    const steps = history(game).map(({ actor, move }) => ({ ...move, player: actor }));
    const typed = now.moves.map(formatMove).map((text) => parseMove(text, game));
    for (const moves of [now.moves, steps, typed]) expect(moves.reduce(play, start)).toEqual(game);
    expect(pick15.render(game)).toContain(pick15.renderBoard(now.board));
    for (const seat of actors(game)) {
      const [move] = legalMoves(game);
      for (const player of [seat, now.toMove, pick15.seats(game)[seat].name])
        expect(play(game, { ...move, player })).toEqual(play(game, move));
    }
    for (const { numbers } of now.lines) expect(pick15.winningTriple(numbers)).toEqual(numbers.toSorted());
  });
});

test("the owners of a classic game's board go to checkWin, and their tiles to judge", () => {
  forEveryState('classic', (_, { board, over, winner, lines, first }) => {
    const owners = board.map(({ owner }) => owner);
    const tilesOf = (player) => board.filter(({ owner }) => owner === player).map(({ number }) => number);
    expect(checkWin(owners, { marks: ['red', 'blue'] })).toEqual({
      over,
      winner,
      lines: lines.map(({ cells }) => cells),
    });
    expect(judge({ red: tilesOf('red'), blue: tilesOf('blue') }, { first })).toEqual({ over, winner, lines });
  });
});

test.each(['numerical', 'free'])(
  "the numbers of a %s game's board go to judgeBoard and fromPosition",
  (variant) => {
    forEveryState(variant, (_, { board, over, lines }) => {
      const numbers = board.map(({ number }) => number);
      expect(pick15.judgeBoard(numbers)).toEqual({ over, lines });
      expect(status(pick15.fromPosition(numbers, { variant }))).toMatchObject({ over, lines });
    });
  },
);

test('what the bots and a series say can be played', () => {
  const game = [2, 9, 7, 5, 6].reduce(play, newGame());
  for (const { entry, best } of review(game)) {
    const before = pick15.rewind(game, entry);
    const bot = createBot('smart')(before);
    for (const move of [best, bot, { cell: bot.cell }, ...analyze(before).map(({ move }) => move)])
      expect(pick15.moveError(before, move)).toBeUndefined();
  }
  const { nextFirst } = pick15.seriesStatus([game], { alternate: true });
  expect(status(newGame({ first: nextFirst })).toMove).toBe('blue');
});
