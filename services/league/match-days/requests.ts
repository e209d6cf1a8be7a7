import { z } from "zod";
import { nameSchema } from "../../clubs/names.ts";
import { givenResultSchema, playedOnSchema, seatingSchema } from "../../engine/history/schema.ts";
import { refusal } from "../../engine/refusal.ts";
import { type Infer, idSchema as id, typedSchema } from "../../engine/reply-schemas.ts";
import { textLimits } from "../../engine/text.ts";
import { wordsSchema } from "../../engine/text-schema.ts";
import { refusedAs } from "../../errors/schema-fault.ts";
import { games } from "../../games/index.ts";
import { dayLimits, seasonLimits } from "../limits.ts";
import { awards, columns } from "../points/constants.ts";
import { mostPoints, parsePoints } from "../points/thousandths.ts";
import { isTimeZone } from "./hours.ts";
import { rollCallLimits } from "./roll-call/constants.ts";

// A sitting is the API's word for one game of the day, at all its tables.
// Sittings, tables and seats are numbered from 1.

const ownId = id.describe("Made by the sender. A resend with the same id makes nothing new.");
const title = wordsSchema(textLimits.title).nullable().default(null);
const players = z.array(id).min(1).max(dayLimits.players);
const sitting = z.int().min(1).max(dayLimits.sittings).describe("The number of the day's game");
const table = z.int().min(1).max(dayLimits.tables);
const seat = z.int().min(1).max(99);
const fixture = z.strictObject({ seasonId: id, stageId: id, groupId: id.nullable().default(null) });

export const tableKeySchema = z.object({ sitting, table });
export type TableKey = Infer<typeof tableKeySchema>;

const badTime = refusal("bad-time", "Write a time as 19:30.", "时间请写成 19:30 这样。");
const badZone = refusal(
  "bad-time-zone",
  "That is not a time zone, such as Asia/Shanghai.",
  "无法识别这个时区，应写成 Asia/Shanghai 这样。",
);
const time = z
  .string()
  .max(16)
  .refine((text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text), refusedAs(badTime));
const hours = z.strictObject({
  start: time.describe("As 19:30. Before 06:00, it is the night after the day's date."),
  end: time.nullable().default(null),
  zone: z.string().max(64).refine(isTimeZone, refusedAs(badZone)).describe("As Asia/Shanghai"),
});

const outing = z.strictObject({
  game: z.enum(games.map(({ game }) => game.id)),
  playedOn: playedOnSchema.describe("The date of all its matches, however late they run"),
  fixture: fixture.nullable().default(null).describe("Where in a season its matches count"),
});

export const dayDetailsSchema = outing.pick({ playedOn: true }).extend({
  hours: hours.nullish(),
  place: wordsSchema(textLimits.title).nullish(),
  title: wordsSchema(textLimits.name).nullish(),
  due: z
    .array(id)
    .max(seasonLimits.teams)
    .optional()
    .describe("The teams to play. With none, all."),
});
export type DayDetails = Infer<typeof dayDetailsSchema>;

export const scheduleQuerySchema = z.strictObject({
  season: id.optional(),
  team: id.optional().describe("The days on which it is due"),
  player: id.optional().describe("The days to which they came, or at which they are expected"),
  day: id.optional(),
  today: playedOnSchema.optional().describe("The reader's date, which lasts until 06:00"),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(dayLimits.listed)
    .optional()
    .describe("On each side of today"),
});
export type ScheduleQuery = Infer<typeof scheduleQuerySchema>;

export const newDaySchema = outing.extend({ id: ownId, ...dayDetailsSchema.shape });
export type NewDay = Infer<typeof newDaySchema>;

/** Each may be sent again after a lost reply. */
export const dayChangeSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("check-in"), players }),
  z.strictObject({ type: z.literal("check-out"), players }),
  // A name that the club does not have becomes a new player. Those who are away are checked out.
  z.strictObject({
    type: z.literal("roll-call"),
    players: z.array(id).max(dayLimits.players),
    newcomers: z.array(nameSchema).max(dayLimits.players),
    away: z.array(id).max(dayLimits.players),
  }),
  // Checks in a player who scores for this team today; with null, for their own again.
  z.strictObject({ type: z.literal("stand-in"), player: id, team: id.nullable() }),
  // The player takes over the team and the coming seats of the one who leaves.
  z.strictObject({ type: z.literal("substitute"), player: id, leaving: id }),
  z.strictObject({
    type: z.literal("draw"),
    sitting,
    setUp: typedSchema,
    tables: table,
    unscored: z.boolean().optional().describe("Its matches score nothing in the season"),
  }),
  z.strictObject({ type: z.literal("discard"), sitting }),
  // Whoever had the seat goes where this player was.
  z.strictObject({ type: z.literal("seat"), sitting, table, seat, player: id }),
  z.strictObject({ type: z.literal("appoint"), sitting, table, judge: id.nullable() }),
  z.strictObject({ type: z.literal("send"), sitting }),
  // Frees a table whose match was voided, to be played again.
  z.strictObject({ type: z.literal("replay"), sitting, table }),
]);
export type DayChange = Infer<typeof dayChangeSchema>;
export type ChangeOf<Type extends DayChange["type"]> = Extract<DayChange, { type: Type }>;

export const rollCallSchema = z.strictObject({ text: wordsSchema(rollCallLimits.text) });

export const lineUpChangeSchema = z.strictObject({
  team: id,
  sitting,
  player: id,
  named: z.boolean().describe("False takes them off the line-up"),
});
export type LineUpChange = Infer<typeof lineUpChangeSchema>;

/** The id is the match's. */
export const tableStartSchema = z.strictObject({ id: ownId, sitting, table, title });
export type TableStart = Infer<typeof tableStartSchema>;

const badPoints = refusal(
  "bad-points",
  `Points have at most three decimals, and lie within ±${mostPoints}.`,
  `分数最多三位小数，且在 ±${mostPoints} 之内。`,
);
const points = z.number().refine((amount) => parsePoints(amount) !== null, refusedAs(badPoints));

const paperSeatSchema = z.strictObject({
  seat,
  points: z.partialRecord(z.enum(columns), points).optional().describe("In place of the scheme's"),
  awards: z.array(z.enum(awards)).max(awards.length).optional(),
});
export type PaperSeat = Infer<typeof paperSeatSchema>;

const atTable = z.strictObject({
  day: id,
  sitting,
  table,
  seats: z
    .array(id.nullable())
    .max(99)
    .optional()
    .describe("The table's seats as last read. The paper is refused if they have changed."),
});
const onItsOwn = outing.extend({ kind: z.enum(["official", "friendly"]).default("official") });

export const paperMatchSchema = z.strictObject({
  id: ownId,
  title,
  players: seatingSchema,
  result: givenResultSchema,
  scores: z.array(paperSeatSchema).max(99).default([]),
  at: z.union([atTable, onItsOwn]),
});
export type PaperMatch = Infer<typeof paperMatchSchema>;
