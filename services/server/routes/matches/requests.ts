import { z } from "zod";
import { mostEvents } from "../../../engine/history/capacity.ts";
import type { Submission } from "../../../engine/history/events.ts";
import { commandIdSchema } from "../../../engine/history/schema.ts";
import { idSchema, typedSchema } from "../../../engine/reply-schemas.ts";
import type { Games } from "../../../games/server-game.ts";
import { commandSchemasOf } from "../../../matches/command-schemas.ts";
import type { NewMatch } from "../../../matches/replies.ts";
import { clubParams, clubPath } from "../../api.ts";

export const matchesPath = `${clubPath}/matches`;
export const matchPath = `${matchesPath}/:match`;
const submissionsAtOnce = 1_000;

export const matchParams = clubParams.extend({ match: idSchema });
export const afterSchema = z.coerce.number().int().min(0).max(mostEvents).default(0);

/** Which game's schema a command must meet depends on the match, so the route applies it. */
export function requestSchemas(games: Games): {
  submission: z.ZodType<Submission>;
  newMatch: z.ZodType<NewMatch>;
} {
  const anyOf = games
    .flatMap((playable) => Object.values(commandSchemasOf(playable)))
    .map((schema) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }))
    .map(({ $schema, ...documented }) => documented);
  const submission = z.strictObject({
    id: commandIdSchema.describe("Made by the sender. A resend with the same id is applied once."),
    prompt: z.string().max(64).optional().describe("Refuse this if the match has moved on since"),
    command: typedSchema.meta({ anyOf }),
  });
  const newMatch = z.strictObject({
    id: idSchema.describe("Made by the sender. A resend with the same id opens nothing new."),
    game: z.enum(games.map(({ game }) => game.id)),
    submissions: z.array(submission).min(1).max(submissionsAtOnce),
  });
  return { submission, newMatch };
}
