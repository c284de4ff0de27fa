export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function highest(numbers: readonly number[]): number | null {
  return numbers.length ? numbers.reduce((a, b) => Math.max(a, b)) : null;
}

/** Pins over games, with the fraction dropped. */
export function averageOf(totalPins: number, games: number): number {
  return Math.floor(totalPins / games);
}

/** A share of some pins, with the fraction dropped. It is rounded first, since a percent such as 200 / 3 is not exact. */
export function percentOf(pins: number, percent: number): number {
  return (Math.round(pins * percent * 1e6) / 1e8) | 0;
}
