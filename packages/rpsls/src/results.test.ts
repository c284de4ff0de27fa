// A result that is the natural argument of another function works there. results.test-d.ts has those that do not compile.
import { randomGames } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from './bots';
import * as rpsls from './index';

const { actors, formatMove, history, moveError, newGame, parseMove, play, status, WEAPONS } = rpsls;

test.each(rpsls.VARIANTS)('in %s, the moves and rounds of a match go back in', (variant) => {
  const property = fc.property(randomGames(rpsls, { variant }), (states) => {
    const game = states.at(-1);
    const now = status(game);
    const start = newGame({ variant: now.variant, rounds: now.rounds.length });
    const steps = history(game).map(({ actor, move }) => ({ ...move, player: actor }));
    const typed = steps.map(formatMove).map((text) => parseMove(text, game));
    for (const moves of [steps, typed]) expect(moves.reduce(play, start)).toEqual(game);
    expect(status(now.rounds.reduce((match, { a, b }) => rpsls.playRound(match, a, b), start))).toEqual(now);
    for (const { a, b, winner } of now.rounds) expect(rpsls.beats(a, b)).toBe(winner === 'a');
  });
  fc.assert(property);
});

test('whoever is to choose can be given a view, a bot and a move', () => {
  const property = fc.property(randomGames(rpsls, {}), (states) => {
    for (const game of states) {
      for (const seat of actors(game)) {
        const view = rpsls.withoutSecrets(game, seat);
        const move = createBot('adaptive', { player: seat, earlier: [states.at(-1), view] })(view);
        expect(moveError(game, move)).toBeUndefined();
        expect(rpsls.choiceOf(game, rpsls.seats(game)[seat].name)).toBeNull();
      }
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test('the tables go back in', () => {
  const own = rpsls.defineWeapons(rpsls.WINS);
  expect(own.scoreRound(own.weapons)).toEqual(rpsls.scoreRound(status(newGame()).weapons));
  expect(WEAPONS.map((weapon) => rpsls.parseWeapon(rpsls.EMOJI[weapon]))).toEqual(WEAPONS);
  expect(WEAPONS.map(own.parseWeapon)).toEqual(WEAPONS);
  for (const { winner, loser } of rpsls.WINS) expect(own.outcome(winner, loser)).toBe('win');
});

test('a list of matches mapped through withoutSecrets shows no open choice', () => {
  const games = ['a', 'b', 'a'].map((player) => play(newGame(), { player, weapon: 'rock' }));
  expect(games.map(rpsls.withoutSecrets)).toEqual(games.map(() => newGame()));
});
