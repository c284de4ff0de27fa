export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}

/** The least of the numbers that occur most often. */
export function commonest(numbers: readonly number[]): number | undefined {
  return [...groupBy(numbers, (number) => number)].sort(
    ([a, m], [b, n]) => n.length - m.length || a - b,
  )[0]?.[0];
}
