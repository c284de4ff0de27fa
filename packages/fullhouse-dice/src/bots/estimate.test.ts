import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Grid, status } from '..';
import { randomTurn, SIZES } from '../testing/games';
import { boardOf } from './board';
import { estimate } from './estimate';
import { learnedModel } from './learned';
import WEIGHTS from './weights.json';

describe.each(SIZES)('size %i', (size) => {
  const model = learnedModel(size);

  test('the stored weights fit the model', () => {
    const weights = (WEIGHTS as Record<number, string>)[size]?.split(' ').map(Number);
    expect(weights?.filter(Number.isInteger)).toHaveLength(model.weightCount);
  });

  test('grids that the rules cannot tell apart get the same estimate', () => {
    const holds = fc.property(randomTurn(size), (game) => {
      const { grid, round, rounds, dice } = status(game);
      const roundsLeft = rounds - round + Number(dice.every(({ used }) => !used));
      const rate = (like: Grid) => estimate({ model, board: boardOf(model.table, like), roundsLeft });
      const likes = [
        grid.toReversed(),
        grid.map((_, column) => grid.map((line) => line[column] ?? null)),
        grid.map((line) => line.map((face) => face && 7 - face)),
      ];
      for (const like of likes) expect(rate(like)).toBeCloseTo(rate(grid), 9);
    });
    fc.assert(holds);
  });
});
