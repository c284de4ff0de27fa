/**
 * A list that cannot be changed. Immer, and so Redux Toolkit, would take a `readonly Item[]` for a list that can be,
 * and then refuse to store a frozen one. It leaves alone only a type that no plain array fits, hence `push`.
 */
export interface List<Item> extends ReadonlyArray<Item> {
  readonly push?: never;
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
