import { z } from "zod";
import type { Infer } from "../../engine/reply-schemas.ts";
import { listedMatchSchema } from "../../matches/replies.ts";
import { leftOutSchema } from "../points/replies.ts";
import { listOf, namedRefSchema, pointsSchema } from "../reply-schemas.ts";
import { listedSeasonSchema } from "../seasons/replies.ts";
import { standingsSchema } from "../standings/replies.ts";

const mvpSchema = z.object({
  seat: z.int(),
  team: namedRefSchema.nullable(),
  points: pointsSchema,
});

const latestResultSchema = listedMatchSchema.extend({
  label: z.string().nullable().describe("Its number in its season"),
  leftOut: leftOutSchema.nullable().describe("Why its points count in no table"),
  mvp: mvpSchema.nullable().describe("Null until a judge has named one and confirmed the match"),
});
export type LatestResult = Infer<typeof latestResultSchema>;

const leadersSchema = standingsSchema
  .pick({ season: true, stage: true, ranking: true, matches: true, players: true, teams: true })
  .extend({
    own: standingsSchema.shape.players.unwrap().element.nullable().describe("The caller's line"),
  });
export type Leaders = Infer<typeof leadersSchema>;

export const frontPageSchema = z.object({
  running: listOf(listedMatchSchema),
  results: listOf(latestResultSchema).describe("The latest, less void ones and those with bots"),
  leaders: leadersSchema.nullable().describe("The top of the current season's tables"),
  openSeasons: listOf(listedSeasonSchema),
});
export type FrontPage = Infer<typeof frontPageSchema>;
