// Math.exp and Math.log may differ between engines in the last digit, enough to change a move.
// These use only the four operations, which IEEE 754 fixes.

/** As the limit of compound interest: good to a thousandth for `x` within ±10. */
export function exp(x: number): number {
  let power = 1 + x / 65_536;
  for (let i = 0; i < 16; i++) power *= power;
  return power;
}

/** By the series for artanh: good to 0.0001 for a finite `x` above 0. */
export function log(x: number): number {
  let doublings = 0;
  for (; x > 2; x /= 4) doublings += 2;
  for (; x < 0.5; x *= 4) doublings -= 2;
  const z = (x - 1) / (x + 1);
  const square = z * z;
  return doublings * Math.LN2 + z * (2 + square * (2 / 3 + square * (2 / 5 + square * (2 / 7))));
}
