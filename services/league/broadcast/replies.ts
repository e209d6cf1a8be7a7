import { z } from "zod";
import { portraitsSchema } from "../../clubs/portraits/replies.ts";
import { type Infer, optionalText, typedSchema } from "../../engine/reply-schemas.ts";
import { listOf, namedRefSchema, pointsSchema } from "../reply-schemas.ts";

export const broadcastStatusSchema = z
  .object({
    table: z.int().nullable().describe("The match day's table that its address stays with"),
    broadcast: z
      .object({
        id: z.uuid(),
        maker: namedRefSchema,
        delay: z.int().describe("In seconds"),
        key: optionalText.describe("For its maker alone"),
        withRoles: z.boolean().describe("Whether this match's judge has switched the roles on"),
      })
      .nullable(),
  })
  .meta({ id: "BroadcastStatus" });
export type BroadcastStatus = Infer<typeof broadcastStatusSchema>;

const airedMatchSchema = z.object({
  id: z.uuid(),
  title: optionalText,
  board: z.string(),
  withRoles: z.boolean(),
  stopped: z.boolean().describe("It has ended with no result"),
  seats: listOf(
    z.object({ seat: z.int(), player: namedRefSchema.nullable(), team: namedRefSchema.nullable() }),
  ),
  steps: listOf(z.object({ at: z.string(), facts: listOf(typedSchema) })).describe(
    "As the judge sees them, or with the roles off, a spectator. Typed words are left out.",
  ),
});
export type AiredMatch = Infer<typeof airedMatchSchema>;

const leadersSchema = z.object({
  of: z.enum(["teams", "players"]),
  rows: listOf(namedRefSchema.extend({ rank: z.int().nullable(), points: pointsSchema })),
});
export type Leaders = Infer<typeof leadersSchema>;

const sceneSchema = z.object({
  club: z.object({ name: z.string(), demo: z.boolean() }),
  game: z.string(),
  season: optionalText,
  table: z.int().nullable(),
  match: airedMatchSchema.nullable().describe("Null until the first has come through the delay"),
  standings: leadersSchema.nullable(),
  portraits: portraitsSchema,
});
export type Scene = Infer<typeof sceneSchema>;

export const sceneReplySchema = z.object({
  at: z.string().describe("The instant that it shows: now, less the delay"),
  tag: z.string().describe("Changes when the scene does"),
  scene: sceneSchema.nullable().describe("Null if it is the one that the caller has"),
});
export type SceneReply = Infer<typeof sceneReplySchema>;
