import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp, log } from './arithmetic';

test('exp is within a thousandth of Math.exp', () => {
  const holds = fc.property(fc.integer({ min: -1000, max: 1000 }), (hundredths) => {
    expect(Math.abs(exp(hundredths / 100) / Math.exp(hundredths / 100) - 1)).toBeLessThan(0.001);
  });
  fc.assert(holds);
});

test('log is within 0.0001 of Math.log', () => {
  const holds = fc.property(fc.double({ min: 1e-30, max: 1e30, noNaN: true }), (x) => {
    expect(Math.abs(log(x) - Math.log(x))).toBeLessThan(0.0001);
  });
  fc.assert(holds);
});
