import { z } from "zod";
import type { OwnSeatOf, StatisticsOf } from "../../../statistics/replies.ts";
import type { Cause, Winner } from "../rules/state.ts";
import type { measureNames } from "../words/figures.ts";

export type WerewolfStatistics = StatisticsOf<
  typeof measureNames,
  "outcomes" | "overall" | "packs" | "elections" | "sheriffs"
>;

/** `survived` is null where only the result was kept. */
export const ownSeat = {
  group: { sql: "own.figures -> 'group'", schema: z.string() },
  side: { sql: "own.side", schema: z.string() },
  elected: { sql: "coalesce(own.figures #> '{election,elected}', 'false')", schema: z.boolean() },
  survived: { sql: "own.survived", schema: z.boolean().nullable() },
  out: {
    sql: "own.figures -> 'out'",
    schema: z.object({ round: z.int(), cause: z.string() }).nullable(),
  },
};
export type WerewolfSeat = OwnSeatOf<typeof ownSeat> & {
  readonly side: Winner;
  readonly out: { readonly cause: Cause } | null;
};
