import { expect, test } from 'vitest';
import { newGame, outcome, status, VARIANTS, type Weapon } from '..';
import { ringOf } from './ring';

test.each(VARIANTS)('turning the ring of %s changes no outcome', (variant) => {
  const ring = ringOf(variant);
  expect(ring.toSorted()).toEqual(status(newGame({ variant })).weapons.toSorted());
  const outcomes = (weapons: Weapon[]) => weapons.map((own) => weapons.map((other) => outcome(own, other)));
  expect(outcomes([...ring.slice(1), ...ring.slice(0, 1)])).toEqual(outcomes(ring));
});
