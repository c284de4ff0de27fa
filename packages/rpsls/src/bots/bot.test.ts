import { deepFreeze, expectRefusal, JUNK, randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as rpsls from '..';
import { createBot, LEVELS } from '.';

const { legalMoves, moveError, newGame, play, playRound, status, undo, VARIANTS } = rpsls;

const players = fc.constantFrom('a', 'b');
const draws = fc.integer({ min: 0, max: 99 }).map((percent) => () => percent / 100);
const matches = fc
  .record({ variant: fc.constantFrom(...VARIANTS), length: fc.constantFrom({ rounds: 12 }, { firstTo: 4 }) })
  .chain(({ variant, length }) => randomGames(rpsls, { variant, ...length }));

describe.each(LEVELS)('%s', (level) => {
  test('has a legal move whenever its player has, and else the refusal that play gives', () => {
    const holds = fc.property(matches, players, draws, (states, player, random) => {
      const bot = createBot(level, { player, random });
      for (const game of deepFreeze(states)) {
        const expected = moveError(game, { player, weapon: 'rock' });
        if (expected) expect(refusal(() => bot(game))).toMatchObject(expected);
        else expect(legalMoves(game).filter((move) => move.player === player)).toContainEqual(bot(game));
      }
    });
    fc.assert(holds);
  });

  test('plays as a new bot would after an undo, a copy or another match', () => {
    const visits = fc
      .array(matches, { minLength: 1, maxLength: 3 })
      .chain((all) => fc.shuffledSubarray(all.flat().flatMap((game) => [game, structuredClone(game)])));
    const holds = fc.property(visits, draws, (games, random) => {
      const used = createBot(level, { random });
      for (const game of games.filter((game) => rpsls.actors(game).includes(1))) {
        expect(used(game)).toEqual(createBot(level, { random })(game));
      }
    });
    fc.assert(holds, { numRuns: 30 });
  });

  test("chooses the same whatever the opponent's secret", () => {
    const holds = fc.property(matches, draws, (states, random) => {
      const bot = createBot(level, { player: 'a', random });
      for (const game of states.filter((game) => rpsls.actors(game).length === 2)) {
        const blind = bot(game);
        for (const weapon of status(game).weapons)
          expect(bot(play(game, { player: 'b', weapon }))).toEqual(blind);
      }
    });
    fc.assert(holds, { numRuns: 15 });
  });

  test('refuses whatever is not a game', () => {
    for (const junk of JUNK) expect(refusal(() => createBot(level)(junk as never)).code).toBe('bad-game');
  });
});

test('adaptive notices an earlier round replayed differently, though the last is the same', () => {
  const start = newGame({ variant: 'classic', rounds: 9 });
  const after = (...weapons: rpsls.Weapon[]) =>
    weapons.reduce((game, a) => playRound(game, a, 'rock'), start);
  const bot = createBot('adaptive', { random: () => 0 });
  const rocks = after('rock', 'rock', 'rock', 'rock', 'scissors');
  expect(bot(undo(undo(rocks))).weapon).toBe('paper');
  bot(rocks);
  expect(bot(after('scissors', 'scissors', 'scissors', 'scissors', 'scissors')).weapon).toBe('rock');
});

test.each(VARIANTS)('random gives each weapon of %s an equal share of the draws', (variant) => {
  const game = playRound(newGame({ variant }), 'rock', 'rock');
  const { weapons } = status(game);
  const moves = weapons.map((_, i) =>
    createBot('random', { random: () => (i + 0.5) / weapons.length })(game),
  );
  expect(moves).toEqual(weapons.map((weapon) => ({ player: 'b', weapon })));
});

test('a bad level or option is refused', () => {
  const message = 'The level must be one of random, adaptive, not "best"';
  expectRefusal(() => createBot('best' as never), 'bad-option', message);
  const attempts = [
    () => createBot(undefined as never),
    () => createBot('adaptive', { seed: 1 } as never),
    ...JUNK.flatMap((junk) => [
      () => createBot(junk as never),
      () => createBot('adaptive', junk as never),
      () => createBot('adaptive', { player: junk as never }),
      () => createBot('adaptive', { random: junk as never })(newGame()),
    ]),
  ];
  for (const attempt of attempts) expect(refusal(attempt).code).toBe('bad-option');
});
