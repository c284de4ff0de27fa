import { deepFreeze, expectRefusal, JUNK, playAll, randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as pick15 from '..';
import { createBot, LEVELS } from '.';

const { legalMoves, newGame, play, seededRandom, status, VARIANTS } = pick15;

describe.each(LEVELS)('%s', (level) => {
  test.each(VARIANTS)('plays %s legally, and as a new bot would, whatever it saw before', (variant) => {
    const used = createBot(level, { random: () => 0.6 });
    const holds = fc.property(randomGames(pick15, { variant }), (states) => {
      for (const game of deepFreeze(states.slice(1, -1).reverse())) {
        const move = used(game);
        expect(legalMoves(game)).toContainEqual(move);
        expect(move).toEqual(createBot(level, { random: () => 0.6 })(game));
      }
    });
    fc.assert(holds, { numRuns: 20 });
  });

  test('refuses a finished game, and whatever is not a game', () => {
    const bot = createBot(level);
    expectRefusal(() => bot(playAll(pick15, [2, 9, 7, 5, 6])), 'game-over', 'The game is over');
    for (const junk of JUNK) expect(refusal(() => bot(junk as never)).code).toBe('bad-game');
  });
});

test('random gives each legal move an equal share of the draws', () => {
  const game = play(newGame({ variant: 'numerical' }), { cell: 0, number: 1 });
  const moves = legalMoves(game);
  const draws = moves.map((_, i) => createBot('random', { random: () => (i + 0.5) / moves.length })(game));
  expect(draws).toEqual(moves);
});

test.each(['numerical', 'free'] as const)('perfect beats smart when it starts %s', (variant) => {
  const random = seededRandom(variant);
  const bots = { red: createBot('perfect', { random }), blue: createBot('smart', { random }) };
  let game = newGame({ variant });
  for (let now = status(game); now.toMove; now = status(game)) game = play(game, bots[now.toMove](game));
  expect(status(game).winner).toBe('red');
});

test('a bad level or option is refused', () => {
  const message = 'The level must be one of random, smart, perfect, not "best"';
  expectRefusal(() => createBot('best' as never), 'bad-option', message);
  const attempts = [
    () => createBot(undefined as never),
    () => createBot('smart', { seed: 1 } as never),
    ...JUNK.flatMap((junk) => [
      () => createBot(junk as never),
      () => createBot('smart', junk as never),
      () => createBot('smart', { random: junk as never })(newGame()),
    ]),
  ];
  for (const attempt of attempts) expect(refusal(attempt).code).toBe('bad-option');
});
