import type { Counting } from "../counting.ts";
import type { Table } from "../table.ts";

/** The measures that findings are sought in, with a row for each kind of hand that can be dealt. */
export function habitsTable({ tables: { overall }, habits }: Counting): Table {
  const measures = Object.entries(overall.measures).filter(([name]) => name in habits.aims);
  return { ...overall, key: habits.hand, bySeat: true, measures: Object.fromEntries(measures) };
}
