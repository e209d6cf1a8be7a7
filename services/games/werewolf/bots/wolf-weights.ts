/** How well what has been seen fits one seat, if it is a wolf and if it is good. */
export interface Likelihood {
  wolf: number;
  good: number;
}

export interface WolfWeights {
  /** How well all the ways to seat the wolves fit, together. */
  readonly weight: number;
  /** For each seat, the share of that weight in which it is a wolf. */
  readonly shares: readonly number[];
}

/** Entry k of row i is the weight of all the ways to have k wolves among the first i seats. */
function running(likelihoods: readonly Likelihood[], wolves: number): number[][] {
  let row: number[] = [1, ...new Array<number>(wolves).fill(0)];
  const rows = [row];
  for (const { wolf, good } of likelihoods) {
    const before = row;
    row = [];
    // Every answer of every bot comes through here, so it is a plain loop.
    for (let k = 0, fewer = 0; k <= wolves; k++) {
      const weight = before[k] ?? 0;
      row.push(weight * good + fewer * wolf);
      fewer = weight;
    }
    rows.push(row);
  }
  return rows;
}

/** Sums over every way to seat exactly this many wolves, without listing them. */
export function wolfWeights(likelihoods: readonly Likelihood[], wolves: number): WolfWeights {
  const before = running(likelihoods, wolves);
  const after = running(likelihoods.toReversed(), wolves);
  const weight = before.at(-1)?.[wolves] ?? 0;
  const shares = likelihoods.map(({ wolf }, index) => {
    const [left = [], right = []] = [before[index], after[likelihoods.length - 1 - index]];
    let others = 0;
    for (let k = 0; k < wolves; k++) others += (left[k] ?? 0) * (right[wolves - 1 - k] ?? 0);
    return weight > 0 ? (wolf * others) / weight : 0;
  });
  return { weight, shares };
}
