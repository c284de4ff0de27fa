/** A set of the digits 0 to 9, such as cells or numbers. It has a bit for each, so that a search makes no garbage. */
export type DigitSet = number & { readonly brand: 'DigitSet' };

export const NO_DIGITS = 0 as DigitSet;

export function has(set: DigitSet, digit: number): boolean {
  return (set & (1 << digit)) !== 0;
}

export function plus(set: DigitSet, digit: number): DigitSet {
  return (set | (1 << digit)) as DigitSet;
}

export function minus(set: DigitSet, digit: number): DigitSet {
  return (set & ~(1 << digit)) as DigitSet;
}

export function without(set: DigitSet, others: DigitSet): DigitSet {
  return (set & ~others) as DigitSet;
}

export function setOf(digits: readonly number[]): DigitSet {
  return digits.reduce(plus, NO_DIGITS);
}

/** The lowest digit of a set that has one. */
export function lowest(set: DigitSet): number {
  return 31 - Math.clz32(set & -set);
}
