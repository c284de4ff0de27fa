import { groupBy } from '@games/core';

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The least of the numbers that occur most often. */
export function commonest(numbers: readonly number[]): number | undefined {
  const groups = [...groupBy(numbers, (number) => number)];
  return groups.sort(([a, m], [b, n]) => n.length - m.length || a - b)[0]?.[0];
}

/** Whether more than half of the items pass. */
export function most<Item>(items: readonly Item[], passes: (item: Item) => unknown): boolean {
  return items.filter(passes).length > items.length / 2;
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** Works each text out once, since a long file has the same few again and again. */
export function memo<Result>(workOut: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => (known.has(text) ? known : known.set(text, workOut(text))).get(text) as Result;
}

/** Without the fields that are `undefined`. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
