import { z } from "zod";
import type { OwnSeatOf, StatisticsOf } from "../../../statistics/replies.ts";
import type { GeneralId } from "../rules/state.ts";
import type { measureNames } from "../words/figures.ts";

export type SanguoshaStatistics = StatisticsOf<typeof measureNames, "outcomes" | "overall">;

/** A null count is one that the match has no record of. */
export const ownSeat = {
  general: { sql: "own.figures -> 'general'", schema: z.string().nullable() },
  survived: { sql: "own.survived", schema: z.boolean().nullable() },
  kills: { sql: "own.figures -> 'kills'", schema: z.int().nullable() },
  damageDealt: { sql: "own.figures -> 'damageDealt'", schema: z.int().nullable() },
};
export type SanguoshaSeat = OwnSeatOf<typeof ownSeat> & { readonly general: GeneralId | null };
