import type { OwnSeat, StatisticsOf } from "../../../statistics/replies.ts";
import type { Cause } from "../rules/state.ts";
import type { measureNames } from "../words/figures.ts";

export type WerewolfStatistics = StatisticsOf<
  typeof measureNames,
  "outcomes" | "overall" | "packs" | "elections" | "sheriffs"
>;

export interface WerewolfSeat extends OwnSeat {
  readonly group: string;
  readonly elected: boolean;
  /** Null where only the result was kept. */
  readonly survived: boolean | null;
  readonly out: { readonly round: number; readonly cause: Cause } | null;
}
