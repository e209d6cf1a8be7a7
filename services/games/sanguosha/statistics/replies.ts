import type { OwnSeat, StatisticsOf } from "../../../statistics/replies.ts";
import type { GeneralId } from "../rules/state.ts";
import type { measureNames } from "../words/figures.ts";

export type SanguoshaStatistics = StatisticsOf<typeof measureNames, "outcomes" | "overall">;

/** A null count is one that the match has no record of. */
export interface SanguoshaSeat extends OwnSeat {
  readonly general: GeneralId | null;
  readonly survived: boolean | null;
  readonly kills: number | null;
  readonly damageDealt: number | null;
}
