import { z } from "zod";
import { foulCostSchema, foulNameSchema } from "../../engine/history/foul-schema.ts";
import { mostListedFouls } from "../../engine/history/fouls.ts";
import { longestClock } from "../../engine/live/rules.ts";
import { type Infer, optionalText, wordingSchema } from "../../engine/reply-schemas.ts";
import { mostListedBoards } from "../limits.ts";
import { schemeSchema } from "../points/scheme.ts";
import { listOf, namedRefSchema } from "../reply-schemas.ts";

const key = z.string().max(40);

const listedFoulSchema = z
  .strictObject({
    name: foulNameSchema,
    points: foulCostSchema,
    ifLost: foulCostSchema.optional().describe("What it costs instead, if the seat loses"),
    dq: z
      .enum(["always", "second", "optional"])
      .optional()
      .describe("It disqualifies: at once, a seat's second time in a match, or if the judge says"),
    outside: z.literal(true).optional().describe("Offered in the ledger, and not at the table"),
  })
  .meta({ id: "ListedFoul" });
export type ListedFoul = Infer<typeof listedFoulSchema>;

export const foulListSchema = z.array(listedFoulSchema).max(mostListedFouls).readonly();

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
    fouls: foulListSchema.optional().describe("A season that leaves it out has the club's"),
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
