import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";
import { updating } from "../replies.ts";

const figureRankSchema = z.object({
  figure: z.string().describe("That of a rate in the player's statistics"),
  first: z
    .enum(["high", "low", "most"])
    .describe("Which end leads. With `most`, neither is better."),
  least: z.int().describe("It takes so many matches that gave the chance to be ranked"),
  among: z.int().describe("How many players have that many"),
  rank: z.int().nullable().describe("Equal rates share it. Null with too few matches."),
  behind: z.int().describe("How many rank below the player"),
});
export type FigureRank = Infer<typeof figureRankSchema>;

export const ranksSchema = z.object({ ranks: figureRankSchema.array(), updating });
export type Ranks = Infer<typeof ranksSchema>;
