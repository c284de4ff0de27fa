/** Some pins, by their numbers. It has a bit for each, since five-pin compares several sets for every ball. */
export type PinSet = number & { readonly brand: 'PinSet' };

export function pinSet(pins: readonly number[]): PinSet {
  return pins.reduce((set, pin) => set | (1 << pin), 0) as PinSet;
}

/** In ascending order. */
export function pinsIn(set: PinSet): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => set & (1 << pin));
}

export function isWithin(some: PinSet, others: PinSet): boolean {
  return (some & others) === some;
}
