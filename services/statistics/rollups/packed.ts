import type { Sums } from "../rate.ts";
import type { TalliedRow } from "../tally.ts";

// Sums are stored as bare numbers, since one request adds up hundreds of thousands of them.

/** Those that a measure may lack come last. */
const order = [
  "count",
  "of",
  "squares",
  "matches",
  "hits",
  "misses",
  "countSquares",
  "products",
] as const satisfies readonly (keyof Sums)[];

export type PackedRow = [key: string, matches: number, sums: Record<string, number[]>];

export function pack({ key, matches, sums }: TalliedRow): PackedRow {
  const packed = Object.entries(sums).map(([measure, own]) => {
    return [measure, order.flatMap((name) => own[name] ?? [])];
  });
  return [key, matches, Object.fromEntries(packed)];
}

export function unpack(table: string, [key, matches, packed]: PackedRow): TalliedRow {
  const sums = Object.entries(packed).map(([measure, numbers]) => {
    return [measure, Object.fromEntries(numbers.map((number, place) => [order[place], number]))];
  });
  return { table, key, matches, sums: Object.fromEntries(sums) };
}

/** One row for each key. The rows given are left as they are. */
export function addPacked(rows: Iterable<PackedRow>): PackedRow[] {
  const totals = new Map<string, PackedRow>();
  for (const [key, matches, sums] of rows) {
    const total = totals.get(key) ?? [key, 0, {}];
    totals.set(key, total);
    total[1] += matches;
    for (const measure in sums) {
      const numbers = sums[measure] ?? [];
      const added = total[2][measure] ?? [];
      total[2][measure] = added;
      for (let place = 0; place < numbers.length; place++) {
        added[place] = (added[place] ?? 0) + (numbers[place] ?? 0);
      }
    }
  }
  return [...totals.values()];
}
