/** Every subset of this size. */
function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => {
    return subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]);
  });
}

/** As few of `all` as cannot hold together, given that all of them cannot. */
export function smallestContradiction<Item>(
  all: readonly Item[],
  holds: (some: readonly Item[]) => boolean,
): readonly Item[] {
  // Each set that holds is grown as far as it will go, which spares asking about any part of it.
  const holding: Item[][] = [];
  for (let size = 1; size < all.length; size++) {
    for (const some of subsets(all, size)) {
      if (holding.some((known) => some.every((item) => known.includes(item)))) continue;
      if (!holds(some)) return some;
      const grown = [...some];
      for (const item of all) {
        if (!grown.includes(item) && holds([...grown, item])) grown.push(item);
      }
      holding.push(grown);
    }
  }
  return all;
}
