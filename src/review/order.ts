/**
 * The items that can stay in place when a list is reordered, so that the fewest are moved. `was` is the old position.
 * Among equally few moves, the items with the greatest `weight` (at least 1) stay.
 */
export function unmovedItems<T extends { was: number; weight: number }>(items: readonly T[]): Set<T> {
  interface Chain {
    item: T;
    total: number;
    previous?: Chain;
  }
  // The heaviest increasing subsequence, with a Fenwick tree over old positions for the best chain that ends below each.
  const size = items.reduce((most, { was }) => Math.max(most, was + 1), 0);
  const tree = new Array<Chain | undefined>(size + 1);
  const bestBelow = (position: number): Chain | undefined => {
    let best: Chain | undefined;
    for (let i = position; i > 0; i -= i & -i) if ((tree[i]?.total ?? 0) > (best?.total ?? 0)) best = tree[i];
    return best;
  };
  for (const item of items) {
    const previous = bestBelow(item.was);
    const chain = { item, total: (previous?.total ?? 0) + item.weight, previous };
    for (let i = item.was + 1; i <= size; i += i & -i) if (chain.total > (tree[i]?.total ?? 0)) tree[i] = chain;
  }
  const staying = new Set<T>();
  for (let chain = bestBelow(size); chain; chain = chain.previous) staying.add(chain.item);
  return staying;
}
