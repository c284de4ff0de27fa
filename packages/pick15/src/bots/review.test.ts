import { JUNK, playAll, randomGames, refusal } from '@games/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pick15 from '..';
import { review } from '.';
import { bestOf, minimax } from './minimax.model';

const STEPS = ['loss', 'draw', 'win'];

test('each move of a classic game is judged as minimax judges it', () => {
  const agrees = fc.property(randomGames(pick15, {}), (states) => {
    const game = states.at(-1);
    const expected = pick15.status(game).moves.map((move, entry) => {
      const all = minimax(states[entry]);
      const played = all.find((each) => each.move.cell === move.cell);
      const best = bestOf(all).includes(played) ? played : bestOf(all)[0];
      const lost = STEPS.indexOf(best.outcome) - STEPS.indexOf(played.outcome);
      return { entry, move, best: best.move, outcome: played.outcome, bestOutcome: best.outcome, lost };
    });
    expect(review(game)).toEqual(expected);
  });
  fc.assert(agrees);
});

test('a slower win costs nothing, but is not the best', () => {
  const [opening] = review(playAll(pick15, [{ cell: 4, number: 1 }], { variant: 'free' }));
  expect(opening).toMatchObject({ best: { cell: 4, number: 5 }, outcome: 'win', lost: 0 });
});

test('whatever is not a game is refused', () => {
  for (const junk of JUNK) expect(refusal(() => review(junk)).code).toBe('bad-game');
});
