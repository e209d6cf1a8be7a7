/** A way to put items in places, from 0, to be made as cheap as it can be. */
export interface AssignmentProblem<Item> {
  /** Any arrangement, different each time. */
  start(): Item[];
  /** Of the item at this place, among the others as they now stand. */
  costAt(items: readonly Item[], place: number): number;
}

function swap<Item>(items: Item[], one: number, other: number): void {
  [items[one], items[other]] = [items[other] as Item, items[one] as Item];
}

/** Swaps pairs until no swap helps. It ends, as costs are whole numbers that only fall. */
function improveBySwaps<Item>(problem: AssignmentProblem<Item>): Item[] {
  const items = problem.start();
  const costOf = (one: number, other: number): number => {
    return problem.costAt(items, one) + problem.costAt(items, other);
  };
  for (let improved = true; improved; ) {
    improved = false;
    for (let one = 0; one < items.length; one++) {
      for (let other = one + 1; other < items.length; other++) {
        const before = costOf(one, other);
        swap(items, one, other);
        if (costOf(one, other) < before) improved = true;
        else swap(items, one, other);
      }
    }
  }
  return items;
}

/** The best of several searches, each from a fresh start. */
export function cheapest<Item>(problem: AssignmentProblem<Item>, tries: number): Item[] {
  const found = Array.from({ length: tries }, () => {
    const items = improveBySwaps(problem);
    const cost = items.reduce((total, _, place) => total + problem.costAt(items, place), 0);
    return { items, cost };
  });
  return found.reduce((best, each) => (each.cost < best.cost ? each : best)).items;
}
