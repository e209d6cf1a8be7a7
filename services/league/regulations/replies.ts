import { z } from "zod";
import { longestClock } from "../../engine/live/rules.ts";
import { type Infer, optionalText, wordingSchema } from "../../engine/reply-schemas.ts";
import { mostListedBoards } from "../limits.ts";
import { schemeSchema } from "../points/scheme.ts";
import { listOf, namedRefSchema } from "../reply-schemas.ts";

const key = z.string().max(40);

/** 赛制: what a new match starts from. A match keeps its own set-up, so a change moves none. */
export const regulationsSchema = z
  .strictObject({
    preset: key.nullable().describe("The id of the league preset that these began as"),
    boards: z
      .array(key)
      .max(mostListedBoards)
      .readonly()
      .describe("The ids of the boards that are offered first. A new match starts on the first."),
    rules: z
      .record(key, z.union([z.boolean(), z.number(), key]))
      .describe("House rules, by the game's names. One that is left out is as usual."),
    clocks: z
      .record(key, z.int().min(1).max(longestClock))
      .describe("Seconds, by the game's names. One that is left out is as usual."),
  })
  .meta({ id: "Regulations" });
export type Regulations = Infer<typeof regulationsSchema>;

/** A club's scheme is the one that its new seasons start with. */
export const clubRegulationsSchema = z.strictObject({
  regulations: regulationsSchema,
  scheme: schemeSchema,
});
export type ClubRegulations = Infer<typeof clubRegulationsSchema>;

export const leaguePresetSchema = z.object({
  id: z.string(),
  name: wordingSchema,
  ...clubRegulationsSchema.shape,
});
export type LeaguePreset = Infer<typeof leaguePresetSchema>;

export const regulationsInForceSchema = z.object({
  club: clubRegulationsSchema.nullable(),
  seasons: listOf(
    namedRefSchema.extend({ competition: optionalText, regulations: regulationsSchema }),
  ).describe("The open seasons that have their own. The others follow the club's."),
});
export type RegulationsInForce = Infer<typeof regulationsInForceSchema>;
