import type { GeneralId } from "../../games/sanguosha/state.ts";
import type { measureNames } from "../../games/sanguosha/words/figures.ts";
import type { OwnSeat, StatisticsOf } from "../replies.ts";

export type SanguoshaStatistics = StatisticsOf<typeof measureNames, "outcomes" | "overall">;

/** A null count is one that the match has no record of. */
export interface SanguoshaSeat extends OwnSeat {
  readonly general: GeneralId | null;
  readonly survived: boolean | null;
  readonly kills: number | null;
  readonly damageDealt: number | null;
}
