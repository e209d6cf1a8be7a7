import type { Cause } from "../../games/werewolf/state.ts";
import type { measureNames } from "../../games/werewolf/words/figures.ts";
import type { OwnSeat, StatisticsOf } from "../replies.ts";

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
