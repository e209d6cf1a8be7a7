import type { Wording } from "../../../services/engine/wording.ts";
import type { Rate, Rates, Row } from "../../../services/statistics/replies.ts";

/** One of a card's charts. */
export interface ChartView {
  readonly id: string;
  /** Says what the rates are out of. */
  readonly hint: string;
  readonly rates: readonly Rate[];
  /** For a view and bars that are not named by their measure or their row. */
  readonly label?: Wording;
  readonly names?: ReadonlyMap<Rate, Wording>;
}

/** A view for each measure that has a hint, with a bar for each row. */
export function eachMeasure<Measure extends string>(
  rows: readonly Rates<NoInfer<Measure>>[],
  hints: Readonly<Record<Measure, string>>,
): ChartView[] {
  return (Object.keys(hints) as Measure[]).map((id) => {
    return { id, hint: hints[id], rates: rows.map((row) => row[id]) };
  });
}

/** A view for each row, with a bar for each of these measures. */
export function eachRow<Measure extends string>(
  rows: readonly Row<NoInfer<Measure>>[],
  measures: readonly Measure[],
  hint: string,
): ChartView[] {
  return rows.map((row) => ({ id: row.key, hint, rates: measures.map((name) => row[name]) }));
}

/** Highest first, by the low end of the interval: one lucky match does not top the chart. */
export function ranked(view: ChartView): ChartView {
  const low = ({ estimate }: Rate): number => estimate?.low ?? 0;
  return { ...view, rates: view.rates.toSorted((one, other) => low(other) - low(one)) };
}
