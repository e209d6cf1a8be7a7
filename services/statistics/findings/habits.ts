import type { StatisticsDefinition } from "../definition.ts";
import type { FigureTable } from "../figure-table.ts";

/** The measures that findings are sought in, with a row for each kind of hand that can be dealt. */
export function habitsTable({ tables: { overall }, habits }: StatisticsDefinition): FigureTable {
  const measures = Object.entries(overall.measures).filter(([name]) => name in habits.betterEnd);
  return { ...overall, key: habits.stratum, bySeat: true, measures: Object.fromEntries(measures) };
}
