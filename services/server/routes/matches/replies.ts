import { z } from "zod";
import { matchKinds } from "../../../engine/history/events.ts";
import { stops } from "../../../engine/history/stop.ts";
import {
  namedSchema,
  optionalText,
  pageFields,
  textById,
  typedSchema,
} from "../../../engine/reply-schemas.ts";
import type {
  CommandReply,
  LastTableReply,
  MatchList,
  MatchReply,
  PlayedBoards,
} from "../../../matches/replies.ts";

const players = z.array(z.object({ seat: z.int(), player: z.string().nullable() }));

const event = z.object({
  id: z.string(),
  actor: z
    .object({ account: z.string().optional(), seat: z.int().optional() })
    .describe("With neither, the server"),
  at: z.string(),
  command: typedSchema,
  facts: z.array(typedSchema),
});

const outline = z.object({
  id: z.string(),
  game: z.string(),
  title: optionalText,
  playedOn: optionalText,
  kind: z.enum(matchKinds),
  board: z.string(),
  seats: z.int(),
  round: z.int(),
  over: z.boolean().describe("It has a result"),
  stopped: z.enum(stops).nullable().describe("How it ended with no result"),
  judge: namedSchema.nullable(),
  bots: z.boolean(),
  resultOnly: z.boolean().describe("Only its result was kept, so it has no replay"),
});

const opened = outline.extend({
  restored: z
    .boolean()
    .describe("Voided before its end, which opens the roles, and then played on"),
  judgeIsImporter: z.boolean().describe("`judge` only imported it, and may not have been there"),
  players,
  names: textById,
  may: z.object({
    judge: z.boolean(),
    takeOver: z.boolean(),
    edit: z.boolean(),
    classify: z.boolean(),
  }),
  texts: textById,
});

/** A reply's type is the one in replies.ts, with which the schema's own must agree. */
export function replying<Reply>(schema: z.ZodType<Reply>): z.ZodType<Reply, Reply> {
  return schema as z.ZodType<Reply, Reply>;
}

export const matchReply = replying<MatchReply>(
  z.discriminatedUnion("view", [
    opened.extend({
      view: z.literal("full"),
      screenKey: optionalText,
      hash: optionalText,
      after: z.int(),
      events: z.array(event),
    }),
    opened.extend({
      view: z.literal("spectator"),
      items: z.array(
        z.object({ n: z.int(), retracts: z.int(), sights: z.array(z.array(typedSchema)) }),
      ),
    }),
  ]),
);

export const commandReply = replying<CommandReply>(
  z.object({ event, sequence: z.int(), texts: textById }),
);

const listedSeat = z.object({
  seat: z.int(),
  player: namedSchema.nullable(),
  role: optionalText,
  side: optionalText,
  won: z.boolean().nullable(),
});

export const listReply = replying<MatchList>(
  z.object({
    matches: z.array(outline.extend({ winner: optionalText, table: z.array(listedSeat) })),
    ...pageFields,
  }),
);

export const boardsReply = replying<PlayedBoards>(
  z.object({ boards: z.array(outline.pick({ game: true, board: true })) }),
);

const lastTable = z.object({
  match: z.string(),
  game: z.string(),
  kind: z.enum(matchKinds),
  players,
  names: textById,
  setUp: z.array(typedSchema),
  texts: textById,
});

export const lastTableReply = replying<LastTableReply>(z.object({ table: lastTable.nullable() }));
