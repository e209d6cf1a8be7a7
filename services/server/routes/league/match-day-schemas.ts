import { z } from "zod";
import {
  givenResultSchema,
  playedOnSchema,
  seatingSchema,
} from "../../../engine/history/schema.ts";
import { refusal } from "../../../engine/refusal.ts";
import { idSchema as id, typedSchema } from "../../../engine/reply-schemas.ts";
import { textLimits } from "../../../engine/text.ts";
import { wordsSchema } from "../../../engine/text-schema.ts";
import { refusedAs } from "../../../errors/schema-fault.ts";
import { games } from "../../../games/index.ts";
import {
  type DayChange,
  type DayList,
  dayLimits,
  type MatchDay,
} from "../../../league/match-days/replies.ts";
import { mostPoints, parsePoints } from "../../../league/points/thousandths.ts";
import { awards, columns } from "../../../league/seasons/replies.ts";
import { seatSchema as seat } from "../../../rooms/requests.ts";
import { clubParams, clubPath } from "../../api.ts";
import { playerSchema as named } from "../clubs/schemas.ts";
import { replying } from "../matches/replies.ts";

export const daysPath = `${clubPath}/match-days`;
export const dayPath = `${daysPath}/:day`;
export const dayParams = clubParams.extend({ day: id });
export const daysQuery = z.strictObject({
  season: id.optional(),
  match: id.optional().describe("Only the day on which this match was played"),
  yours: z
    .stringbool()
    .optional()
    .describe("Only recent days with a table that waits for the caller"),
});

const ownId = id.describe("Made by the sender. A resend with the same id makes nothing new.");
const title = wordsSchema(textLimits.title).nullable().default(null);
const players = z.array(id).min(1).max(dayLimits.players);
const sitting = z.int().min(1).max(dayLimits.sittings).describe("The number of the day's game");
const table = z.int().min(1).max(dayLimits.tables);
const fixture = z.strictObject({ seasonId: id, stageId: id, groupId: id.nullable().default(null) });

export const newDay = z.strictObject({
  id: ownId,
  game: z.enum(games.map(({ game }) => game.id)),
  playedOn: playedOnSchema.describe("The date of all its matches, however late they run"),
  fixture: fixture.nullable().default(null).describe("Where in a season its matches count"),
});

const changeOf = <const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> => {
  return z.strictObject({ type: z.literal(type), ...shape });
};

export const dayChange: z.ZodType<DayChange> = z.discriminatedUnion("type", [
  changeOf("check-in", { players }),
  changeOf("check-out", { players }),
  changeOf("stand-in", { player: id, team: id.nullable() }),
  changeOf("substitute", { player: id, leaving: id }),
  changeOf("draw", { sitting, setUp: typedSchema, tables: table }),
  changeOf("discard", { sitting }),
  changeOf("seat", { sitting, table, seat, player: id }),
  changeOf("appoint", { sitting, table, judge: id.nullable() }),
  changeOf("send", { sitting }),
  changeOf("replay", { sitting, table }),
]);

export const tableStart = z.strictObject({ id: ownId, sitting, table, title });

const badPoints = refusal(
  "bad-points",
  `Points have at most three decimals, and lie within ±${mostPoints}.`,
  `分数最多三位小数，且在 ±${mostPoints} 之内。`,
);
const points = z.number().refine((amount) => parsePoints(amount) !== null, refusedAs(badPoints));
const score = z.strictObject({
  seat,
  points: z.partialRecord(z.enum(columns), points).optional().describe("In place of the scheme's"),
  awards: z.array(z.enum(awards)).max(awards.length).optional(),
});

export const paperMatch = z.strictObject({
  id: ownId,
  title,
  players: seatingSchema,
  result: givenResultSchema,
  scores: z.array(score).max(99).default([]),
  at: z.union([
    z.strictObject({
      day: id,
      sitting,
      table,
      seats: z
        .array(id.nullable())
        .max(99)
        .optional()
        .describe("The table's seats as last read. The paper is refused if they have changed."),
    }),
    newDay
      .omit({ id: true })
      .extend({ kind: z.enum(["official", "friendly"]).default("official") }),
  ]),
});

const [word, flag, count] = [z.string(), z.boolean(), z.int()];
const head = z.object({
  id: word,
  game: word,
  playedOn: word,
  fixture: z.object({ seasonId: word, stageId: word, groupId: word.nullable() }).nullable(),
  within: z.array(word).describe("The names of its season, stage and group"),
});
const progress = z.object({
  id: word,
  round: count,
  over: flag,
  winner: word.nullable(),
  void: flag,
  resultOnly: flag,
  confirmed: flag,
});
const dayTable = z.object({
  judge: named.nullable(),
  seats: z.array(word.nullable()),
  match: progress.nullable(),
});

export const dayReply = replying<MatchDay>(
  head.extend({
    teams: z.array(named),
    players: z.array(named.extend({ present: flag, team: word.nullable(), standsIn: flag })),
    sittings: z.array(
      z.object({
        number: count,
        setUp: typedSchema,
        board: word,
        sent: flag,
        tables: z.array(dayTable),
        bench: z.array(word),
      }),
    ),
  }),
);

const yours = z.array(z.object({ sitting, table })).describe("Tables that wait for the caller");
export const daysReply = replying<DayList>(
  z.object({ days: z.array(head.extend({ present: count, tables: count, over: count, yours })) }),
);

export const openedReply = { 201: z.object({ match: word }) };
