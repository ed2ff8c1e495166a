/** Pairs each item of a list that may hold repeats with a key of its own. */
export const keyed = <Item>(items: Item[]) =>
  items.map((item, index) => [`${index} ${item}`, item] as const);
